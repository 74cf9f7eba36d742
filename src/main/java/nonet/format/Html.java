package nonet.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of a web page, with each row of a table as a line. Pages are seldom well-formed XML, and a pasted part of one
 * never is, so this only looks for the few tags that shape lines and tables.
 */
final class Html {
    private static final Pattern START =
            Pattern.compile("(?i)<(?:!doctype html|html|body|table|tr|td|th|pre|div|p|br|code)(?:/?>|\\s[^<]*(?:>|$))");
    private static final Pattern NAME = Pattern.compile("/?[a-zA-Z][a-zA-Z0-9]*");
    private static final Pattern VALUE = Pattern.compile("(?i)\\svalue\\s*=\\s*[\"']?([^\"'\\s>]*)");
    private static final Pattern LONG_LINK = Pattern.compile("(?i)\\shref\\s*=\\s*[\"']([^\"']*[\\w.+/%]{60}[^\"']*)");
    private static final Pattern GIVEN = Pattern.compile("(?i)\\b(?:readonly|disabled|given|fixed|clue|prefilled)\\b");
    private static final Pattern ENTITY = Pattern.compile("&(?:#(\\d{1,5})|#[xX](\\p{XDigit}{1,4})|([a-zA-Z]{2,8}));");
    private static final Map<String, String> ENTITIES = Map.of(
            "lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'", "middot", ".", "bull", ".", "ndash", "-",
            "mdash", "-");
    private static final Set<String> BREAKS =
            Set.of("br", "p", "div", "pre", "li", "h1", "h2", "h3", "h4", "caption", "title");

    /** A table's cell with more text than this holds a part of the page, and not a cell of a grid. */
    private static final int LONGEST_CELL = 8;

    private final List<Line> lines = new ArrayList<>();
    private final List<String> row = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder tag = new StringBuilder();

    /** What ends the tag, comment or script that is open; empty in text. */
    private String closer = "";

    private boolean begun;
    private boolean inCell;
    private boolean inLink;
    private boolean stressed;
    private boolean header;

    /**
     * Whether the text of the open table cell was too long for a grid's cell, and has been passed on as ordinary lines.
     * The cell then looks empty, but must not be read as a blank.
     */
    private boolean spilled;

    private int number;
    private int rowNumber;

    static boolean startsIn(String text) {
        return text.indexOf('<') >= 0 && START.matcher(text).find();
    }

    boolean hasBegun() {
        return begun;
    }

    /** The lines that this line, or piece of one, completes. */
    List<Line> strip(Line line, boolean whole) {
        begun = true;
        number = line.number();
        String source = line.text();
        for (int at = 0; at < source.length(); at++) {
            char next = source.charAt(at);
            if (!closer.isEmpty()) {
                inTag(next);
            } else if (next == '<' && (at + 1 == source.length() ? !whole : startsTag(source.charAt(at + 1)))) {
                closer = ">";
            } else if (!inLink && text.length() < TextInput.LONGEST_LINE) {
                text.append(next);
            }
        }
        if (whole && !closer.isEmpty()) {
            inTag(' ');
        } else if (whole && source.isBlank() && !inCell && row.isEmpty() && rowNumber == 0) {
            lines.add(line);
        } else if (whole) {
            breakLine();
        }
        return take();
    }

    List<Line> finish() {
        endRow();
        return take();
    }

    private static boolean startsTag(char next) {
        return Character.isLetter(next) || next == '/' || next == '!' || next == '?';
    }

    private void inTag(char next) {
        if (tag.length() > TextInput.LONGEST_LINE) {
            tag.delete(TextInput.LONGEST_LINE / 2, tag.length() - closer.length());
        }
        tag.append(next);
        if (tag.length() == 3 && closer.equals(">") && tag.toString().equals("!--")) {
            closer = "-->";
        } else if (next == '>'
                && tag.substring(Math.max(0, tag.length() - closer.length())).equalsIgnoreCase(closer)) {
            String whole = tag.toString();
            Matcher name = NAME.matcher(closer.equals(">") ? whole : "");
            tag.setLength(0);
            closer = "";
            if (name.lookingAt()) {
                apply(name.group().toLowerCase(Locale.ROOT), whole);
            }
        }
    }

    private void apply(String name, String whole) {
        switch (name) {
            case "script", "style" -> closer = "</" + name + ">";
            case "td", "th" -> {
                endCell();
                header = name.equals("th") && (header || row.isEmpty());
                rowNumber = row.isEmpty() ? number : rowNumber;
                inCell = true;
            }
            case "/td", "/th" -> endCell();
            case "tr", "/tr" -> endRow();
            case "table", "/table" -> {
                endRow();
                rowNumber = 0;
                lines.add(new Line("", number));
            }
            case "input" -> {
                Matcher value = VALUE.matcher(whole);
                text.append(value.find() && !whole.contains("hidden") ? value.group(1) : "");
            }
            case "a" -> {
                // A link's words often repeat its address, or shorten it.
                Matcher link = LONG_LINK.matcher(whole);
                inLink = link.find();
                text.append(inLink ? " " + link.group(1) + " " : "");
            }
            case "/a" -> inLink = false;
            default -> {
                if (BREAKS.contains(name.replace("/", ""))) {
                    breakLine();
                }
            }
        }
        stressed |= inCell
                && (name.equals("b")
                        || name.equals("strong")
                        || GIVEN.matcher(whole).find());
    }

    private void breakLine() {
        String words = decoded();
        if (inCell ? words.strip().length() > LONGEST_CELL && row.size() < 3 : !words.isBlank()) {
            lines.add(new Line(words, number));
            text.setLength(0);
            spilled |= inCell;
        } else if (!inCell) {
            text.setLength(0);
        }
    }

    private void endCell() {
        if (inCell && row.size() < TextInput.LONGEST_LINE / 100) {
            String cell = spilled && decoded().isBlank() ? "…" : decoded().strip();
            row.add(stressed && cell.matches("[1-9]") ? "<" + cell + ">" : cell);
            text.setLength(0);
        }
        inCell = false;
        stressed = false;
        spilled = false;
        breakLine();
    }

    private void endRow() {
        endCell();
        if (row.size() > 2) {
            lines.add(new Line("| " + String.join(" | ", row) + " |", rowNumber));
            if (header) {
                lines.add(new Line("|---".repeat(row.size()) + "|", rowNumber));
            }
        } else {
            row.forEach(cell -> lines.add(new Line(cell, rowNumber)));
        }
        row.clear();
    }

    private String decoded() {
        return ENTITY.matcher(text)
                .replaceAll(entity -> Matcher.quoteReplacement(
                        entity.group(3) != null
                                ? ENTITIES.getOrDefault(entity.group(3), " ")
                                : Character.toString(
                                        entity.group(1) != null
                                                ? Integer.parseInt(entity.group(1))
                                                : Integer.parseInt(entity.group(2), 16))))
                .replaceAll("[\\u00a0\\u2002\\u2003\\u2007]", " ");
    }

    private List<Line> take() {
        List<Line> taken = List.copyOf(lines);
        lines.clear();
        return taken;
    }
}
