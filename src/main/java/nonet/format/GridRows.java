package nonet.format;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;
import nonet.format.FormatException.Cause;

/** Makes one puzzle of the rows that stand together, or says exactly why it cannot. */
final class GridRows {
    /** A grid that is short of rows is refused outright if more empty rows than this could fill the gaps. */
    private static final int MOST_SPACING = 12;

    private GridRows() {}

    static Imported read(List<Row> block) throws FormatException {
        List<Row> rows = withoutLabels(block);
        List<Row> solid = solid(rows);
        int line = solid.get(0).line();
        boolean spreadsheet = solid.stream().allMatch(row -> row.cells().size() > 9)
                && solid.stream().anyMatch(row -> row.cells().contains(""));
        if (solid.size() == 1 && solid.get(0).cells().stream().allMatch(Row::isCell)) {
            throw new FormatException(
                    line, Cause.STRAY_CELLS, solid.get(0).cells().size());
        }
        for (Row row : solid) {
            check(row, spreadsheet, solid.indexOf(row) + 1 + (solid.size() < 9 ? spacingBefore(rows, row) : 0));
        }
        if (solid.size() == 9 && solid.stream().anyMatch(Row::candidates)) {
            return candidates(solid, line);
        }
        Set<Grid> readings = new LinkedHashSet<>();
        List<Row> possible =
                rows.stream().filter(row -> couldBeCells(row, solid)).toList();
        if (solid.size() == 9 || possible.size() - solid.size() <= MOST_SPACING) {
            choose(solid.size() == 9 ? solid : possible, List.of(), 9 - solid.size(), readings);
        }
        if (readings.isEmpty()) {
            int width = solid.get(0).cells().size();
            throw solid.size() == 9
                    ? new FormatException(line, Cause.ROW_LENGTH, width, 1)
                    : new FormatException(
                            line, Cause.ROW_COUNT, solid.size() > 9 ? solid.size() : Math.min(8, possible.size()));
        }
        // Rows or columns that are out of place nearly always put two equal digits in a box.
        if (readings.size() > 1) {
            readings.removeIf(grid -> !grid.conflicts().isEmpty());
        }
        if (readings.size() != 1) {
            throw new FormatException(line, Cause.UNCLEAR_BLANKS);
        }
        return Imported.of(readings.iterator().next(), line);
    }

    /** The rows with a digit or a definite blank in them, as opposed to empty rows and ruled lines. */
    static List<Row> solid(List<Row> rows) {
        return rows.stream().filter(row -> !row.mayBeSpacing()).toList();
    }

    private static int spacingBefore(List<Row> rows, Row row) {
        return (int) rows.subList(0, rows.indexOf(row)).stream()
                .dropWhile(Row::mayBeSpacing)
                .filter(other -> other.mayBeSpacing() && couldBeCells(other, solid(rows)))
                .count();
    }

    private static void check(Row row, boolean spreadsheet, int number) throws FormatException {
        for (String cell : row.cells()) {
            if (!row.candidates() && !Row.isCell(cell)) {
                throw new FormatException(row.line(), Cause.CHARACTER, Characters.title(cell));
            }
        }
        if (row.cells().size() != 9 && (!spreadsheet || row.candidates())) {
            throw new FormatException(row.line(), Cause.ROW_LENGTH, row.cells().size(), number);
        }
    }

    /**
     * Whether the row could be one of the grid's nine. A row of only dashes, or of empty fields, could be one only if
     * the other rows write their blanks in the same way. Otherwise it is a ruled line or spacing.
     */
    private static boolean couldBeCells(Row row, List<Row> solid) {
        return !row.mayBeSpacing()
                || (row.cells().size() >= 9
                        && solid.stream()
                                .anyMatch(other ->
                                        other.cells().contains(row.cells().get(0))));
    }

    /** Tries every way to take {@code spare} of the empty rows as rows of the grid, and collects the resulting grids. */
    private static void choose(List<Row> rest, List<Row> chosen, int spare, Set<Grid> readings) {
        if (rest.isEmpty()) {
            if (spare == 0) {
                columnChoices(chosen).forEach(columns -> readings.add(grid(chosen, columns)));
            }
            return;
        }
        Row next = rest.get(0);
        List<Row> later = rest.subList(1, rest.size());
        if (next.mayBeSpacing()) {
            choose(later, chosen, spare, readings);
        }
        if (!next.mayBeSpacing() || spare > 0) {
            List<Row> more = Stream.concat(chosen.stream(), Stream.of(next)).toList();
            choose(later, more, next.mayBeSpacing() ? spare - 1 : spare, readings);
        }
    }

    /**
     * The sets of nine columns that could be the grid, in a sheet that may be wider. If exactly nine columns have
     * something in them, those are the grid. Otherwise any nine adjacent columns that include the used ones could be.
     */
    private static List<List<Integer>> columnChoices(List<Row> rows) {
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        List<Integer> used = IntStream.range(0, width)
                .filter(column ->
                        rows.stream().anyMatch(row -> !cell(row, column).isEmpty()))
                .boxed()
                .toList();
        if (used.size() == 9) {
            return List.of(used);
        }
        return IntStream.rangeClosed(0, width - 9)
                .mapToObj(first -> IntStream.range(first, first + 9).boxed().toList())
                .filter(columns -> columns.containsAll(used))
                .toList();
    }

    private static Grid grid(List<Row> rows, List<Integer> columns) {
        StringBuilder cells = new StringBuilder();
        rows.forEach(row ->
                columns.forEach(column -> cells.append(cell(row, column).isEmpty() ? "." : cell(row, column))));
        return Characters.grid(cells);
    }

    private static String cell(Row row, int column) {
        return column < row.cells().size() ? row.cells().get(column) : "";
    }

    /** Drops a heading of column numbers, and a column of row numbers or letters. */
    private static List<Row> withoutLabels(List<Row> block) {
        List<Row> rows = new ArrayList<>(block);
        List<Row> solid = solid(rows);
        if (solid.size() == 10 && solid.get(0).countsUp()) {
            rows.remove(solid.get(0));
            solid = solid(rows);
        }
        String labels = solid.stream().map(row -> row.cells().get(0)).collect(Collectors.joining());
        boolean wide = solid.stream().allMatch(row -> row.cells().size() > 9);
        if (wide && labels.matches("(?i)123456789|012345678|ABCDEFGH[IJ]")) {
            rows.replaceAll(row ->
                    new Row(row.line(), row.cells().subList(1, row.cells().size()), row.candidates()));
        }
        return rows;
    }

    /**
     * Reads a grid of candidates. A cell with one digit is a given. It is a blank with one candidate instead if a
     * question mark follows the digit, or if another cell of its row, column or box still lists that candidate.
     */
    private static Imported candidates(List<Row> rows, int line) {
        Function<Cell, String> text = cell -> rows.get(cell.row()).cells().get(cell.column());
        Function<Cell, DigitSet> listed = cell -> Characters.digits(text.apply(cell));
        CellSet lone = CellSet.where(
                cell -> listed.apply(cell).size() == 1 && !text.apply(cell).contains("?"));
        Grid givens = Grid.EMPTY;
        for (Cell cell : lone) {
            int digit = listed.apply(cell).first();
            if (cell.peers()
                    .minus(lone)
                    .filter(peer -> listed.apply(peer).contains(digit))
                    .isEmpty()) {
                givens = givens.with(cell, digit);
            }
        }
        Imported puzzle = Imported.of(givens, line);
        for (Cell cell : givens.cellsWith(0)) {
            puzzle = puzzle.withNotes(cell, listed.apply(cell));
        }
        return puzzle;
    }
}
