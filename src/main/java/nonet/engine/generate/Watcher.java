package nonet.engine.generate;

import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** Follows the making of a puzzle, move by move. */
public interface Watcher {
    /** Watches nothing. */
    Watcher NONE = new Watcher() {};

    /** One iteration of the fill: the digit was tested in the cell, and stays there if it fits. */
    default void tested(Cell cell, int digit, boolean fits) {}

    /** No digit fits the cell, so the fill takes back the one before it. */
    default void deadEnd(Cell cell) {}

    /** The cells were emptied; they stay empty only if one solution remains. */
    default void emptied(CellSet cells, boolean stillProper) {}
}
