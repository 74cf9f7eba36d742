package nonet.format;

import java.util.List;
import java.util.Optional;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.format.FormatException.Cause;

/** 4×4 and 6×6 puzzles with no tag. So few digits could be anything, so they count only where that is beyond doubt. */
final class SmallGrids {
    private SmallGrids() {}

    /** The first field of this length, if it is 16 or 36 cells that make a proper puzzle. */
    static Optional<Imported> ofLine(List<String> fields, int length, int line) {
        int size = (int) Math.sqrt(length);
        return fields.stream()
                .filter(field -> field.length() == length && size < 9)
                .findFirst()
                .flatMap(field -> puzzle(WrittenCells.split(field), size, line))
                .filter(puzzle -> Grids.isProper(puzzle.givens()));
    }

    /** The rows of a square of four or six, without the ruled lines between them; none if the block is no such square. */
    static List<Row> square(List<Row> block) {
        List<Row> solid = GridRows.solid(block);
        int size = solid.isEmpty() ? 4 : solid.get(0).cells().size();
        if ((size != 4 && size != 6)
                || solid.stream().anyMatch(row -> row.cells().size() != size)) {
            return List.of();
        }
        List<Row> rows = solid.size() == size
                ? solid
                : block.stream().filter(row -> row.cells().size() == size).toList();
        return rows.size() == size && (!solid.isEmpty() || isBoxed(rows)) ? rows : List.of();
    }

    /** The puzzle of a {@link #square}, if its bars show our boxes or else its digits fit them. */
    static Optional<Imported> ofRows(List<Row> rows) throws FormatException {
        int size = rows.size();
        int line = rows.get(0).line();
        Optional<Imported> puzzle =
                puzzle(rows.stream().flatMap(row -> row.cells().stream()).toList(), size, line);
        if (puzzle.isEmpty() || isBoxed(rows)) {
            return puzzle;
        }
        Grid givens = puzzle.get().givens();
        boolean narrowBoxes =
                rows.stream().allMatch(row -> Columns.between(row.text()).size() == 3);
        if (size == 6 && (narrowBoxes || Grids.needsUprightBoxes(givens))) {
            throw new FormatException(line, Cause.BOX_SHAPE, size, 2, 3);
        }
        return puzzle.filter(found -> !givens.filled().isEmpty() && Grids.isSolvable(givens));
    }

    private static boolean isBoxed(List<Row> rows) {
        return rows.stream().allMatch(row -> Columns.between(row.text()).size() == 2);
    }

    private static Optional<Imported> puzzle(List<String> cells, int size, int line) {
        return Optional.of(size)
                .filter(side -> side == 4 || side == 6)
                .map(Rules::plain)
                .filter(rules -> cells.size() == size * size
                        && cells.stream()
                                .allMatch(cell -> Row.isCell(cell)
                                        && Characters.digits(cell)
                                                .minus(rules.digits())
                                                .isEmpty()))
                .map(rules -> new WrittenCells(rules, cells).asDigits(line));
    }
}
