package nonet.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.format.TextInput.SourceLine;

/**
 * The lists of cells in a program's source, as rows with commas. It knows no language: a list is whatever stands between
 * two brackets with no other bracket inside, and names, types and comments around it are dropped.
 */
final class SourceLists {
    private static final Pattern LIST = Pattern.compile("[\\[{(]([^\\[\\]{}()]*+)[\\]})]");
    private static final Pattern UNCLOSED = Pattern.compile("[\\[{(]([^\\[\\]{}()]*+)$");
    private static final Pattern COMMENT =
            Pattern.compile("/\\*.*?\\*/|(?<=[\\s,;\\[\\]{}()])(?:#|//|-- |% ).*|^(?:#|//).*");
    private static final Pattern WRAPPED = Pattern.compile("(?:Some|Just)[ (](\\d)\\)?");
    private static final Pattern NOTHING = Pattern.compile("(?i)null|none|nil|nothing|na|nan|np\\.nan|undefined|-1");
    private static final Pattern QUOTED = Pattern.compile("\" ?\"|' ?'");
    private static final Pattern ONLY_ITEMS = Pattern.compile("(?i)(?:[\\s,;\"'\\d._*?x-]|null|none|nil|nan?)*+");
    private static final Pattern LONG_RUN = Pattern.compile("[\\d.*_xX?+-]{24}");
    private static final int MOST_OPEN_LINES = 300;

    /** The lines since a bracket that is still open. */
    private final List<SourceLine> open = new ArrayList<>();

    /** A cell as a program writes it, without its quotes, and with a dot for any word that means "nothing". */
    static String cell(String item) {
        String bare = item.replaceAll("[\"'\\s]", "").replaceFirst("^(\\d)(?:\\.0*|[LlfFu]|u8|i32)$", "$1");
        return bare.isEmpty() || NOTHING.matcher(bare).matches() ? "." : bare;
    }

    boolean isIdle() {
        return open.isEmpty();
    }

    /** The lines that this one completes. Those with no list of cells come out as they are. */
    List<SourceLine> strip(SourceLine line) {
        if (open.isEmpty() && Characters.count(line.text(), "[{(") == 0) {
            return List.of(line);
        }
        String code = code(line);
        if (LONG_RUN.matcher(code).find() || open.size() > MOST_OPEN_LINES) {
            return unchanged(line);
        }
        if (!open.isEmpty() && ONLY_ITEMS.matcher(code).matches()) {
            open.add(line);
            return List.of();
        }
        String before = open.stream().map(each -> code(each) + "\n").collect(Collectors.joining());
        Matcher carried = UNCLOSED.matcher(before);
        String all = (carried.find() ? carried.group() : "") + code;
        List<SourceLine> rows = rows(
                all,
                open.isEmpty() || !code.matches("[^\\[{(]*[\\]})].*")
                        ? line.number()
                        : open.get(0).number());
        Matcher unclosed = UNCLOSED.matcher(code);
        boolean opens = unclosed.find() && ONLY_ITEMS.matcher(unclosed.group(1)).matches();
        List<SourceLine> lines = new ArrayList<>();
        if (rows.isEmpty()) {
            lines.addAll(opens ? finish() : unchanged(line));
        } else {
            // What was held back is either a part of these rows, or a declaration, which parts them from any before.
            lines.addAll(code.matches("[^\\[{(]*[\\]})].*") ? List.of() : finish());
            lines.addAll(rows);
            open.clear();
        }
        if (opens) {
            open.add(rows.isEmpty() ? line : new SourceLine(unclosed.group(), line.number()));
        }
        return lines;
    }

    /** Gives up the list that is open. */
    List<SourceLine> finish() {
        List<SourceLine> lines = List.copyOf(open);
        open.clear();
        return lines;
    }

    private List<SourceLine> unchanged(SourceLine line) {
        List<SourceLine> lines = new ArrayList<>(finish());
        lines.add(line);
        return lines;
    }

    private static String code(SourceLine line) {
        return WRAPPED.matcher(COMMENT.matcher(Characters.plain(line.text())).replaceAll(""))
                .replaceAll("$1");
    }

    private static List<SourceLine> rows(String code, int number) {
        List<SourceLine> rows = new ArrayList<>();
        int end = 0;
        for (Matcher list = LIST.matcher(code); list.find(); ) {
            String lead = code.substring(end, list.start());
            List<List<String>> found = rowsOf(list.group(1));
            // A few numbers in brackets after a word are more likely a part of a sentence.
            if (found.isEmpty() || (found.size() == 1 && found.get(0).size() < 7 && lead.matches("(?s).*\\p{L}\\s+"))) {
                continue;
            }
            if (lead.matches("(?s).*[=:].*[\\[{(][^\\[\\]{}()]*") && !lead.matches("(?s).*\\d\\W*[=:].*\\w\\(")) {
                rows.add(new SourceLine("", number));
            }
            found.forEach(cells -> rows.add(new SourceLine(String.join(",", cells), number)));
            end = list.end();
        }
        return rows;
    }

    /** The rows in a list: itself, or nine for 81 cells, or one for each string or each part between semicolons. */
    private static List<List<String>> rowsOf(String list) {
        List<String> items = items(list);
        if (items.size() < 4) {
            return List.of();
        } else if (items.size() > 6
                && 3
                                * items.stream()
                                        .filter(item -> item.matches("[\\d._*xX?-]{9}"))
                                        .count()
                        > 2L * items.size()) {
            return items.stream().map(item -> List.of(item.split(""))).toList();
        } else if (3
                        * items.stream()
                                .filter(item -> Row.isCell(item) || item.matches("[12]\\d"))
                                .count()
                <= 2L * items.size()) {
            return List.of();
        }
        List<List<String>> parts =
                Arrays.stream(list.strip().split(";")).map(SourceLists::items).toList();
        if (parts.size() > 1 && parts.get(0).size() > 3) {
            return parts;
        }
        return items.size() == Cell.CLASSIC_COUNT
                ? IntStream.range(0, 9)
                        .mapToObj(row -> items.subList(9 * row, 9 * row + 9))
                        .toList()
                : List.of(items);
    }

    private static List<String> items(String list) {
        String text = QUOTED.matcher(list).replaceAll(".").strip().replaceFirst("[,;]$", "");
        boolean commas = text.contains(",");
        List<String> items = List.of(text.split(commas ? "[,;]\\s*|(?<=\\S) *\\n\\s*" : "[\\s;]+", -1));
        // Where blanks have a sign, a gap between two commas is a lost cell and not another blank.
        boolean signs = items.stream()
                .anyMatch(
                        item -> !item.isBlank() && Characters.digits(cell(item)).isEmpty());
        return items.stream()
                .filter(item -> !signs || !item.isBlank())
                .map(SourceLists::cell)
                .toList();
    }
}
