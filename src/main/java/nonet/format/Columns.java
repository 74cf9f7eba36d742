package nonet.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nonet.format.FormatException.Cause;

/** Rows whose blanks are spaces, so that bars and places tell which cell a digit is in. */
final class Columns {
    private static final Set<Integer> TABLE_WIDTHS = Set.of(4, 6, 9, 10);
    private static final Pattern ROW_LABEL = Pattern.compile("(?i)(r|row|ряд)? ?\\d|<\\d>|[A-J]|");

    private Columns() {}

    /** What stands between the bars of a line, without the margins outside a frame. Doubled bars count as one. */
    static List<String> between(String text) {
        return unframed(List.of(text.split(text.contains("||") ? "\\|+" : "\\|", -1)));
    }

    /** The cells of a row that has a bar between every two, perhaps after a label. */
    static Optional<List<String>> tableCells(String text) {
        if (text.indexOf('|') < 0) {
            return Optional.empty();
        }
        // Two bars side by side are an empty cell if the count is then right, and otherwise the edge of a box.
        for (String bar : List.of("\\|", "\\|+")) {
            List<String> parts = List.of(text.split(bar, -1));
            List<String> cells = (parts.size() == 9 ? parts : unframed(parts))
                    .stream().map(String::strip).toList();
            int labels = cells.size() == 10 && ROW_LABEL.matcher(cells.get(0)).matches() ? 1 : 0;
            long bad = cells.stream()
                    .skip(labels)
                    .filter(cell -> !Row.isCell(cell))
                    .count();
            if (TABLE_WIDTHS.contains(cells.size())
                    && (bad == 0 || (bad == 1 && cells.size() >= 9 && cells.contains("")))) {
                return Optional.of(cells);
            }
        }
        return Optional.empty();
    }

    /** The cells of a row that has bars only between its boxes, or none. */
    static Optional<List<String>> byPlace(String text) {
        if (!text.matches("[1-9 |]*")) {
            return Optional.empty();
        }
        if (!text.contains("|")) {
            boolean spread = text.length() >= 17 && text.length() <= 18 && text.matches("(. )*.?");
            return text.length() == 9 || spread ? spread(text, spread ? 18 : 9, 9) : Optional.empty();
        }
        List<String> boxes = boxes(text);
        if (boxes.isEmpty() || boxes.get(0).length() > boxes.get(1).length()) {
            return Optional.empty();
        }
        List<String> cells = new ArrayList<>();
        boxes.forEach(
                box -> spread(box.stripTrailing(), boxes.get(1).length(), 3).ifPresent(cells::addAll));
        return cells.size() == 9 ? Optional.of(cells) : Optional.empty();
    }

    /** Whether the bars in the rows outline regions or cages: in several rows, they stand neither at the boxes nor everywhere. */
    static boolean outlineShapes(List<Row> rows) {
        return rows.stream().filter(Columns::hasBarInsideBox).count() >= 3;
    }

    private static boolean hasBarInsideBox(Row row) {
        if (row.text().indexOf('|') < 0 || row.hasEmptyCells()) {
            return false;
        }
        List<Long> counts = between(row.text()).stream()
                .map(part -> part.chars().filter(Characters::isCell).count())
                .filter(count -> count > 0)
                .toList();
        return counts.stream().mapToLong(Long::longValue).sum() == 9
                && counts.size() < 9
                && counts.stream().anyMatch(count -> count % 3 != 0);
    }

    /** Refuses a row that is read by place and is out of line with the others, as when a space or a bar is lost. */
    static void requireAligned(List<Row> rows) throws FormatException {
        List<Row> barred = rows.stream().filter(row -> row.text().contains("|")).toList();
        if (barred.stream().noneMatch(Row::hasEmptyCells)) {
            return;
        }
        requireAlike(barred, row -> List.of(row.text().split("\\|", -1).length));
        List<Row> boxed = barred.stream()
                .filter(row ->
                        tableCells(row.text()).isEmpty() && !boxes(row.text()).isEmpty())
                .toList();
        requireAlike(boxed, row -> List.of(boxes(row.text()).get(1).length()));
        requireAlike(boxed, row -> placesInCells(boxes(row.text())));
        // Copying often drops the spaces before the first row, and some forums drop those before every row.
        Predicate<Row> anchored = row -> row.text().startsWith(" ") || isFramed(row);
        if (boxed.stream().anyMatch(anchored)) {
            requireAlike(
                    boxed,
                    row -> row.equals(rows.get(0)) && !anchored.test(row)
                            ? List.of()
                            : List.of(parts(row.text()).get(0).length()));
        }
        // Spaces at the end of a row get lost too, so the last box has a known width only inside a frame, or if all
        // rows keep them.
        boolean padded = boxed.stream().filter(row -> row.text().endsWith(" ")).count() > 2;
        requireAlike(boxed, row -> {
            List<String> parts = parts(row.text());
            boolean tight = parts.get(1).length() == 3 && padded && !row.equals(rows.get(rows.size() - 1));
            return tight || isFramed(row) ? List.of(parts.get(2).length()) : List.of();
        });
    }

    /** Each measure of a row with empty cells must be the one that is most usual among all the rows. */
    private static void requireAlike(List<Row> rows, Function<Row, List<Integer>> measures) throws FormatException {
        List<Integer> all =
                rows.stream().flatMap(row -> measures.apply(row).stream()).toList();
        Optional<Integer> usual =
                all.stream().distinct().max(Comparator.comparingInt(each -> Collections.frequency(all, each)));
        for (Row row : rows) {
            if (row.hasEmptyCells()
                    && !measures.apply(row).stream().allMatch(each -> usual.equals(Optional.of(each)))) {
                throw new FormatException(row.line(), Cause.MISALIGNED);
            }
        }
    }

    private static boolean isFramed(Row row) {
        return row.text().split("\\|+", -1).length == 5;
    }

    /** For each digit, how far into its cell it stands. */
    private static List<Integer> placesInCells(List<String> boxes) {
        int pitch = Math.max(1, boxes.get(1).length() / 3);
        return boxes.stream()
                .flatMap(box -> IntStream.range(0, box.length())
                        .filter(at -> box.charAt(at) != ' ')
                        .mapToObj(at -> at % pitch))
                .toList();
    }

    /** The three boxes of a row, the first made as wide as the second; none if the row has not three. */
    private static List<String> boxes(String text) {
        List<String> parts = parts(text);
        if (parts.size() != 3) {
            return List.of();
        }
        String first = parts.get(0).stripLeading();
        return List.of(
                " ".repeat(Math.max(0, parts.get(1).length() - first.length())) + first, parts.get(1), parts.get(2));
    }

    /** As {@link #between}, but in a row with just two bars an empty margin is an empty box. */
    private static List<String> parts(String text) {
        List<String> parts = List.of(text.split("\\|+", -1));
        return parts.size() == 3 ? parts : parts.size() == 5 ? unframed(parts) : List.of();
    }

    private static List<String> unframed(List<String> parts) {
        int from = parts.get(0).isBlank() ? 1 : 0;
        int to = parts.size() - (parts.get(parts.size() - 1).isBlank() ? 1 : 0);
        return parts.subList(from, Math.max(from, to));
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
