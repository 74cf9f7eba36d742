package nonet.picture;

import nonet.engine.grid.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.solve.Solver;

/** The puzzle that the tests draw. */
final class Samples {
    static final Grid PUZZLE =
            Grid.parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
    static final Grid SOLUTION = new Solver().onlySolution(PUZZLE).orElseThrow();

    private Samples() {}

    /** The chances that a model would give if it saw these digits plainly. */
    static double[][] certain(Grid digits) {
        double[][] chances = new double[Cell.COUNT][DigitModel.ANSWERS];
        Cell.ALL.forEach(cell -> chances[cell.index()][digits.get(cell)] = 1);
        return chances;
    }
}
