package nonet.format;

import java.util.List;
import java.util.regex.Pattern;
import nonet.engine.cell.Cell;
import nonet.format.TextInput.SourceLine;

/**
 * Takes away what surrounds the cells in forum posts, Markdown, LaTeX and source code, so that the readers
 * see only plain lines. A table comes out with bars between its cells, and a digit in bold type as {@code <4>}.
 */
final class Markup {
    private static final Pattern FORUM_TABLE = Pattern.compile("(?i)\\[(/?(?:table|tr|td|th))(?:[= ][^\\]]*)?]");
    private static final Pattern FORUM_BOLD = Pattern.compile("(?i)\\[b]([1-9])\\[/b]");
    private static final Pattern FORUM_TAG = Pattern.compile(
            "(?i)\\[/?(?:code|quote|pre|tt|font|size|color|center|spoiler|hide|url)(?:=[^\\]]*)?]|\\[/[biu]]|\\[[biu]](?=.*\\[/)");

    /** Stars and underscores are blanks too, so they count as markup only around a whole cell, label or puzzle. */
    private static final Pattern BOLD =
            Pattern.compile("(?<![^\\s|,;])(\\*\\*|__)([1-9A-J.]|(?i:r|row )\\d|[\\d.]{81})\\1(?![^\\s|,;])");

    private static final Pattern HTML_BOLD = Pattern.compile("<(b|strong)>([1-9])</\\1>");
    private static final Pattern ITALIC = Pattern.compile("(?<=\\|)( *)_([1-9])_(?= *\\|)");
    private static final Pattern FENCE = Pattern.compile("\\s*(```|~~~)\\w*\\s*");
    private static final Pattern UNDERLINE =
            Pattern.compile("\\|?( *(:-+:?|-+:|--+) *\\|){3,25} *(:-+:?|-+:|--+) *\\|?");
    private static final Pattern QUOTED_ROW = Pattern.compile("^(?:> ?)+(?=.*\\|)|^[ \\t]*\\t(?=[^\\t]*[|+][^\\t]*$)");
    private static final Pattern ROW_LABEL = Pattern.compile("(?iu)^\\s*(?:row|ряд|строка) ?[1-9] ?[:)=-] ?");
    private static final Pattern BRACKETED_CELLS = Pattern.compile("[\\s|]*(\\[.][\\s|]*){9}");
    private static final Pattern TEX_ROW = Pattern.compile("(?:[^&]{0,16}&){3,24}[^&]{0,40}");
    private static final Pattern TEX_BOLD = Pattern.compile("\\\\(?:textbf|mathbf)\\{([1-9])}");
    private static final Pattern TEX_COMMAND = Pattern.compile("\\\\\\\\|\\\\[a-zA-Z]+|[{}$~]");

    private final SourceLists lists = new SourceLists();

    /** Whether the line is the rule below a table's header. */
    static boolean isUnderline(String text) {
        return UNDERLINE.matcher(text).matches();
    }

    /** Whether no list is open, so that a line of cells means just what it says. */
    boolean isIdle() {
        return lists.isIdle();
    }

    /** Whether a web page or a forum's table starts in the line. The pointers and letters of a short Killer can spell tags. */
    static boolean startsPage(String text) {
        return Html.startsIn(withoutForumTags(text)) && ShortKiller.find(text).isEmpty();
    }

    /** The line with a forum's table as HTML, and its other tags gone. */
    static String withoutForumTags(String line) {
        if (line.indexOf('[') < 0) {
            return line;
        }
        String text = FORUM_TABLE.matcher(line).replaceAll("<$1>");
        return FORUM_TAG.matcher(FORUM_BOLD.matcher(text).replaceAll("<$1>")).replaceAll("");
    }

    /** The plain lines that this one completes. */
    List<SourceLine> strip(SourceLine line) {
        if (ShortKiller.find(line.text()).isPresent()) {
            return List.of(line);
        }
        return lists.strip(new SourceLine(inline(withoutForumTags(line.text())), line.number()));
    }

    /** What is still held back at the end of the input. */
    List<SourceLine> finish() {
        return lists.finish();
    }

    private static String inline(String line) {
        String text = line;
        if (text.contains("**") || text.contains("__")) {
            text = BOLD.matcher(text).replaceAll(bold -> bold.group(2).matches("[1-9]") ? "<$2>" : "$2");
        }
        if (text.indexOf('`') >= 0 || text.indexOf('~') >= 0) {
            text = FENCE.matcher(text).matches() ? "" : text.replaceAll("`([^`^<>]*)`", "$1");
        }
        if (text.indexOf('|') >= 0) {
            // Markdown allows HTML in its tables.
            text = HTML_BOLD.matcher(text.replace("&nbsp;", " ")).replaceAll("<$2>");
        }
        if (text.indexOf('&') >= 0 && TEX_ROW.matcher(text).matches()) {
            String cells = TEX_COMMAND
                    .matcher(TEX_BOLD.matcher(text).replaceAll("<$1>"))
                    .replaceAll("");
            text = "| " + cells.replace("&", " | ") + " |";
        } else if (text.indexOf('\\') >= 0 && text.strip().matches("\\\\(hline|[a-z]*rule)(\\s*\\\\hline)?")) {
            text = "---";
        }
        if (text.length() >= Cell.CLASSIC_COUNT && text.indexOf('|') < 0) {
            return text;
        }
        if (Columns.between(text).size() >= 9) {
            text = ITALIC.matcher(text).replaceAll("$1*$2*");
        }
        text = ROW_LABEL.matcher(QUOTED_ROW.matcher(text).replaceFirst("")).replaceFirst("");
        return BRACKETED_CELLS.matcher(text).matches() ? text.replace("[ ]", "[.]") : text;
    }
}
