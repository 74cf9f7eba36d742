package nonet.format;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A line that looks like one row of a grid. It may have too many cells, too few or bad ones: whether that is a fault
 * or a title depends on the lines around it.
 *
 * @param text the line as it was written
 * @param cells each a digit, a blank sign, a group of candidates, something bad, or empty for a blank with no sign
 * @param candidates whether the cells are groups of candidates
 */
record Row(int line, String text, List<String> cells, boolean candidates) {
    private static final Pattern GROUP = Pattern.compile("[^0.]*[1-9?][^0.]*");
    private static final Pattern DATE = Pattern.compile(
            "\\W*(\\d{1,2}[./-]\\d{1,2}[./-]\\d{2,4}|\\d{4}[./-]\\d{1,2}[./-]\\d{1,2})([ T,]+\\d{1,2}:\\d\\d.*)?\\W*");
    private static final Pattern FULL_DATE =
            Pattern.compile("[0-3]?\\d([.-])[0-3]?\\d\\1(19|20)\\d\\d|(19|20)\\d\\d([.-])[01]?\\d\\4[0-3]?\\d");
    private static final Pattern WORD_OR_DATE = Pattern.compile(
            "[\\p{L}&&[^xX]]{2}|(?:19|20)\\d\\d([-/])\\d\\d?\\1\\d|\\d([./-])\\d\\d?\\2(?:19|20)\\d\\d");
    private static final Pattern DECORATION = Pattern.compile("[\\s|!+:\\[\\]{}()\"'=>]");
    private static final Pattern EMPTY_CELL = Pattern.compile("\\| +\\|");
    private static final Pattern SPACING = Pattern.compile("[-*_]*|\\.{4}");
    private static final Pattern QUOTING = Pattern.compile("[\\s\"'=]|(?<=^\"?\\d)[.,]0+(?=\"?$)");

    /** The line as a row, unless it is plainly something else. */
    static Optional<Row> read(String text, int line) {
        List<String> fields = fields(text);
        List<String> filled = fields.stream().filter(field -> !field.isEmpty()).toList();
        boolean grouped = fields.size() < 9
                && !filled.isEmpty()
                && filled.size() <= 3
                && String.join("", filled).length() >= 7;
        if (fields.size() > 3 && !grouped) {
            long cells = filled.stream().filter(Row::isCell).count();
            boolean candidates =
                    filled.size() == 9 && cells < 9 && filled.stream().allMatch(f -> f.matches("[1-9]+"));
            boolean mostlyCells = candidates || 2 * cells >= filled.size();
            return mostlyCells ? Optional.of(new Row(line, text, fields, candidates)) : Optional.empty();
        }
        return spaced(fields.size() > 1 && grouped ? String.join(" ", filled) : text, line);
    }

    /** The fields of a spreadsheet's line, without the quotes and decimals that spreadsheets add. */
    static List<String> fields(String text) {
        String separator = text.contains(";") ? ";" : text.contains(",") ? "," : "\t";
        String trimmed = text.strip();
        boolean bracketed = !trimmed.isEmpty() && "[{(".indexOf(trimmed.charAt(0)) >= 0;
        String bare = bracketed ? trimmed.replaceAll("[\\[\\]{}()]", "").replaceFirst("[,;]$", "") : text;
        return Arrays.stream(bare.split(separator, -1))
                .map(field ->
                        field.isEmpty() ? field : QUOTING.matcher(field.strip()).replaceAll(""))
                .toList();
    }

    /** Whether the line has no digit and no letter, as a ruled line has none. A row of dots passes this too. */
    static boolean isRule(String text) {
        return text.chars().noneMatch(Character::isLetterOrDigit);
    }

    static boolean isCell(String cell) {
        return cell.length() == 1
                ? Characters.isCell(cell.charAt(0)) || cell.equals("?")
                : cell.isEmpty() || WrittenCells.MARKED.matcher(cell).matches();
    }

    /** A row with nothing in it, or only dashes or four dots, may just as well be spacing or a rule. */
    boolean mayBeSpacing() {
        return SPACING.matcher(String.join("", cells)).matches();
    }

    boolean countsUp() {
        return String.join("", cells).replaceAll("[<>]", "").matches("123456789|012345678");
    }

    /** Whether some blank has no sign, as in a spreadsheet or a table. */
    boolean hasEmptyCells() {
        return cells.contains("");
    }

    /** Whether it could be a title or a page number: a date, a short number, or a few signs with a letter. */
    boolean mayBeWords() {
        String signs = String.join("", cells);
        boolean brief = signs.matches("[-.]?\\d{1,4}[-.]?|(?=.{1,8}$).*\\p{L}.*") && !hasEmptyCells();
        // Nine signs such as "6.1.928.." are a row, unless they are a date and nothing else.
        return brief || (cells.size() == 9 ? FULL_DATE : DATE).matcher(signs).matches();
    }

    private static Optional<Row> spaced(String text, int line) {
        String compact = DECORATION.matcher(text).replaceAll("");
        List<String> cells = compact.codePoints().mapToObj(Character::toString).toList();
        long good = compact.chars().filter(Characters::isCell).count();
        List<String> groups = List.of(text.replaceAll("[|!:]", " ").strip().split("\\s+"));
        List<String> marked = WrittenCells.split(text.replaceAll("[|!:]|\\+(?![1-9])", " "));
        boolean nineMarked = marked.size() == 9
                && !EMPTY_CELL.matcher(text).find()
                && marked.stream().allMatch(Row::isCell);
        Optional<List<String>> table = Columns.tableCells(text);
        if (table.isPresent()
                && (good != 9
                        || table.get().size() == 10
                        || !table.get().stream().allMatch(Row::isCell))) {
            return Optional.of(new Row(line, text, table.get(), false));
        } else if (cells.size() == 9 && good == 9) {
            return isRule(text) && text.contains("+")
                    ? Optional.empty()
                    : Optional.of(new Row(line, text, nineMarked ? marked : cells, false));
        }
        // Among candidates "1?" is one cell, so a question mark is a blank only if it is spaced like the digits.
        if (nineMarked
                && (!text.contains("?")
                        || groups.stream().map(String::length).distinct().count() == 1)) {
            return Optional.of(new Row(line, text, marked, false));
        }
        if (groups.size() == 9 && cells.size() > 9 && groups.stream().allMatch(GROUP.asMatchPredicate())) {
            return Optional.of(new Row(line, text, groups, true));
        }
        Optional<List<String>> placed = Columns.byPlace(text);
        if (placed.isPresent()) {
            return Optional.of(new Row(line, text, placed.get(), false));
        }
        boolean dots = compact.matches("\\.{4,}");
        boolean words =
                DATE.matcher(text).matches() || WORD_OR_DATE.matcher(text).find() || good < cells.size() * 0.7;
        if (isRule(text) ? !dots : words && !(cells.size() == 6 && good == 6)) {
            return Optional.empty();
        }
        boolean manyGroups = groups.size() >= 7 && cells.size() > groups.size() + 2;
        return Optional.of(new Row(line, text, manyGroups ? groups : cells, manyGroups && groups.size() != 9));
    }
}
