package nonet.engine.grid;

import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;

/** The digits of a whole cage, in no order. */
public record Combination(CellSet cells, DigitSet digits) {

    /** The combination that the cage has if its blanks take these digits. */
    public static Combination of(House cage, DigitSet inBlanks, Grid grid) {
        return new Combination(cage.cells(), inBlanks.union(grid.digitsIn(cage.cells())));
    }

    public boolean holdsIn(Grid grid) {
        return grid.digitsIn(cells).equals(digits);
    }
}
