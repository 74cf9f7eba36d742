package nonet.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A line that looks like one row of a grid. It may have too many cells, too few or bad ones: whether that is a fault
 * or a title depends on the lines around it.
 *
 * @param cells each a digit, a blank sign, a group of candidates, something bad, or empty for a blank with no sign
 * @param candidates whether the cells are groups of candidates
 */
record Row(int line, List<String> cells, boolean candidates) {
    private static final Pattern GROUP = Pattern.compile("[^0.]*[1-9?][^0.]*");
    private static final Pattern DATE = Pattern.compile(
            "\\W*(\\d{1,2}[./-]\\d{1,2}[./-]\\d{2,4}|\\d{4}[./-]\\d{1,2}[./-]\\d{1,2})([ T,]+\\d{1,2}:\\d\\d.*)?\\W*");
    private static final Pattern DECORATION = Pattern.compile("[\\s|!+:\\[\\]{}()\"'=>]");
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
            return mostlyCells ? Optional.of(new Row(line, fields, candidates)) : Optional.empty();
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
        return cell.isEmpty() || (cell.length() == 1 && Characters.isCell(cell.charAt(0)));
    }

    /** A row with nothing in it, or only dashes, may just as well be spacing or a rule. */
    boolean mayBeSpacing() {
        return String.join("", cells).matches("[-*_]*");
    }

    boolean countsUp() {
        return String.join("", cells).matches("123456789|012345678");
    }

    /** Whether it could be a title or a page number: a date, a short number, or a few signs with a letter. */
    boolean mayBeWords() {
        String text = String.join("", cells);
        boolean brief = text.matches("[-.]?\\d{1,4}[-.]?|(?=.{1,8}$).*\\p{L}.*") && !cells.contains("");
        return brief || DATE.matcher(text).matches();
    }

    private static Optional<Row> spaced(String text, int line) {
        String compact = DECORATION.matcher(text).replaceAll("");
        List<String> cells = compact.codePoints().mapToObj(Character::toString).toList();
        long good = compact.chars().filter(Characters::isCell).count();
        List<String> groups = List.of(text.replaceAll("[|!:]", " ").strip().split("\\s+"));
        if (cells.size() == 9 && good == 9) {
            return isRule(text) && text.contains("+") ? Optional.empty() : Optional.of(new Row(line, cells, false));
        }
        // A cell with no candidate left is a lone question mark, so a row of candidates may have just nine signs.
        boolean listsCandidates = cells.size() > 9 || groups.contains("?");
        if (groups.size() == 9 && listsCandidates && groups.stream().allMatch(GROUP.asMatchPredicate())) {
            return Optional.of(new Row(line, groups, true));
        }
        Optional<List<String>> placed = byPlace(text);
        if (placed.isPresent()) {
            return Optional.of(new Row(line, placed.get(), false));
        }
        boolean dots = compact.matches("\\.{5,}");
        if ((isRule(text) && !dots) || DATE.matcher(text).matches() || good < cells.size() * 0.7) {
            return Optional.empty();
        }
        boolean manyGroups = groups.size() >= 7 && cells.size() > groups.size() + 2;
        return Optional.of(new Row(line, manyGroups ? groups : cells, manyGroups && groups.size() != 9));
    }

    /** Where blanks are spaces, a digit's column tells which cell it is in. */
    private static Optional<List<String>> byPlace(String text) {
        if (!text.matches("[1-9 |]*")) {
            return Optional.empty();
        }
        if (!text.contains("|")) {
            boolean spread = text.length() >= 17 && text.length() <= 18 && text.matches("(. )*.?");
            return text.length() == 9 || spread ? spread(text, spread ? 18 : 9, 9) : Optional.empty();
        }
        List<String> parts =
                new ArrayList<>(List.of(text.replaceAll("\\|+", "|").split("\\|", -1)));
        if ((parts.size() == 5 || parts.size() == 11) && (parts.get(0) + parts.get(parts.size() - 1)).isBlank()) {
            parts = parts.subList(1, parts.size() - 1);
        }
        if (parts.size() == 9) {
            return Optional.of(parts.stream().map(String::strip).toList());
        }
        if (parts.size() != 3) {
            return Optional.empty();
        }
        int width = parts.get(1).length();
        String first = parts.get(0).stripLeading();
        parts.set(0, " ".repeat(Math.max(0, width - first.length())) + first);
        List<String> cells = new ArrayList<>();
        parts.forEach(part -> spread(part.stripTrailing(), width, 3).ifPresent(cells::addAll));
        return cells.size() == 9 ? Optional.of(cells) : Optional.empty();
    }

    /** Shares a width evenly among some cells; empty if two digits fall in one cell, or one outside. */
    private static Optional<List<String>> spread(String part, int width, int count) {
        if (width < count || part.length() > width) {
            return Optional.empty();
        }
        List<String> cells = new ArrayList<>(Collections.nCopies(count, ""));
        for (int at = 0; at < part.length(); at++) {
            if (part.charAt(at) != ' '
                    && !cells.set(at * count / width, part.substring(at, at + 1))
                            .isEmpty()) {
                return Optional.empty();
            }
        }
        return Optional.of(cells);
    }
}
