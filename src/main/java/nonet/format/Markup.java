package nonet.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import nonet.engine.grid.Cell;

/**
 * Takes away what surrounds the cells in web pages, forum posts, Markdown, LaTeX and source code, so that the readers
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

    private final Html html = new Html();
    private final SourceLists lists = new SourceLists();

    /** Whether the line is the rule below a table's header. */
    static boolean isUnderline(String text) {
        return UNDERLINE.matcher(text).matches();
    }

    /** Whether no tag or list is open, so that a line of cells means just what it says. */
    boolean isIdle() {
        return !html.hasBegun() && lists.isIdle();
    }

    /** Whether the line is a web page's, and so may come in pieces however long it is. */
    boolean takesPieces(String text) {
        return html.hasBegun() || Html.startsIn(text);
    }

    /**
     * The plain lines that this one completes.
     *
     * @param whole false for a piece of a line, whose rest follows
     */
    List<Line> strip(Line line, boolean whole) {
        String text = line.text();
        if (!html.hasBegun() && ShortKiller.find(text).isPresent()) {
            // Its pointers and letters can spell tags.
            return List.of(line);
        }
        if (text.indexOf('[') >= 0) {
            text = FORUM_TABLE.matcher(text).replaceAll("<$1>");
            text = FORUM_TAG
                    .matcher(FORUM_BOLD.matcher(text).replaceAll("<$1>"))
                    .replaceAll("");
        }
        Line bare = new Line(text, line.number());
        List<Line> plain = new ArrayList<>();
        for (Line each : takesPieces(text) ? html.strip(bare, whole) : List.of(bare)) {
            plain.addAll(lists.strip(new Line(inline(each.text()), each.number())));
        }
        return plain;
    }

    /** What is still held back at the end of the input. */
    List<Line> finish() {
        List<Line> plain = new ArrayList<>(lists.finish());
        plain.addAll(html.finish());
        return plain;
    }

    private static String inline(String line) {
        String text = line;
        if (text.contains("**") || text.contains("__")) {
            text = BOLD.matcher(text).replaceAll(bold -> bold.group(2).matches("[1-9]") ? "<$2>" : "$2");
        }
        if (text.indexOf('`') >= 0 || text.indexOf('~') >= 0) {
            text = FENCE.matcher(text).matches() ? "" : text.replaceAll("`([^`^<>]*)`", "$1");
        }
        if (text.indexOf('&') >= 0 && TEX_ROW.matcher(text).matches()) {
            String cells = TEX_COMMAND
                    .matcher(TEX_BOLD.matcher(text).replaceAll("<$1>"))
                    .replaceAll("");
            text = "| " + cells.replace("&", " | ") + " |";
        } else if (text.indexOf('\\') >= 0 && text.strip().matches("\\\\(hline|[a-z]*rule)(\\s*\\\\hline)?")) {
            text = "---";
        }
        if (text.length() >= Cell.COUNT && text.indexOf('|') < 0) {
            return text;
        }
        if (Columns.between(text).size() >= 9) {
            text = ITALIC.matcher(text).replaceAll("$1*$2*");
        }
        text = ROW_LABEL.matcher(QUOTED_ROW.matcher(text).replaceFirst("")).replaceFirst("");
        return BRACKETED_CELLS.matcher(text).matches() ? text.replace("[ ]", "[.]") : text;
    }
}
