package nonet.picture;

import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** The givens of most published puzzles stand in the same places after a half turn. */
final class HalfTurn {
    private HalfTurn() {}

    static Cell opposite(Cell cell, int size) {
        return Cell.at(size - 1 - cell.row(), size - 1 - cell.column());
    }

    /** The cells whose opposite is not among them. */
    static CellSet lone(CellSet cells, int size) {
        return cells.filter(cell -> !cells.contains(opposite(cell, size)));
    }
}
