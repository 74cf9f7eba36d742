package nonet.engine.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;

/** The shape of a rule's clues, which is also how the editor makes one. */
public enum Gesture {
    /** The rule holds for the whole board, and is on or off. Its one clue has no cells. */
    SWITCH,
    CELLS,
    CELLS_AND_SUM,
    CELL,
    /** Two cells that share a side. */
    EDGE,
    /** The four cells round a corner. */
    CORNER,
    /** Cells in the order in which a line runs through them. */
    PATH,
    /** Some cells, and then as many others that answer them in turn. */
    TWINS,
    /** A whole row or column, starting from the side on which the clue is written. */
    MARGIN_LINE,
    /** A diagonal from edge to edge, starting from the side on which the clue is written. */
    MARGIN_DIAGONAL;

    /** Whether the order of a clue's cells has a meaning. If not, they are kept row by row. */
    public boolean isOrdered() {
        return this == PATH || this == TWINS || isInMargin();
    }

    public boolean isInMargin() {
        return this == MARGIN_LINE || this == MARGIN_DIAGONAL;
    }

    /** Whether cells of the board, of which there is at least one, have this shape. */
    public boolean fits(List<Cell> cells, Layout layout) {
        Cell first = cells.get(0);
        return switch (this) {
            case SWITCH -> false;
            case CELLS, CELLS_AND_SUM -> true;
            case CELL -> cells.size() == 1;
            case EDGE -> cells.size() == 2 && layout.beside(first).contains(cells.get(1));
            case CORNER ->
                layout.step(first, 1, 1).isPresent()
                        && cells.equals(CellSet.rectangle(first.row(), first.column(), 2, 2)
                                .toList());
            case PATH ->
                cells.size() <= 2 * layout.size() * layout.size()
                        && IntStream.range(1, cells.size())
                                .noneMatch(at -> cells.get(at).equals(cells.get(at - 1)));
            case TWINS -> cells.size() % 2 == 0 && cells.size() <= 2 * layout.size() * layout.size();
            case MARGIN_LINE, MARGIN_DIAGONAL -> raysFrom(first, layout).contains(cells);
        };
    }

    /** Where a clue in the margin is written: one step before its cells. A corner by itself is pointed at from above or below. */
    public Spot origin(List<Cell> ray) {
        Cell first = ray.get(0);
        return ray.size() == 1
                ? Spot.of(first).plus(first.row() == 0 ? -1 : 1, first.column() == 0 ? 1 : -1)
                : Spot.of(first)
                        .plus(
                                first.row() - ray.get(1).row(),
                                first.column() - ray.get(1).column());
    }

    /** The cells of each clue in the margin that would start at this cell. */
    public List<List<Cell>> raysFrom(Cell start, Layout layout) {
        List<List<Cell>> rays = new ArrayList<>();
        for (int rows = -1; rows <= 1; rows++) {
            for (int columns = -1; columns <= 1; columns++) {
                boolean suits = Math.abs(rows) + Math.abs(columns) == (this == MARGIN_DIAGONAL ? 2 : 1);
                if (suits && layout.step(start, -rows, -columns).isEmpty()) {
                    rays.add(layout.ray(start, rows, columns));
                }
            }
        }
        return rays.stream().distinct().toList();
    }
}
