package nonet.picture;

import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.solve.Solver;

/** The puzzle that the tests draw, from this project's generator. */
final class Samples {
    static final Grid PUZZLE =
            Grid.parse("53.7.....86...174.97...83...5.87....4...6...2......6.7196..5.......14.....5...183");
    static final Grid SOLUTION = new Solver().onlySolution(PUZZLE).orElseThrow();

    private Samples() {}

    /** The chances that a model would give if it saw these digits plainly. */
    static double[][] certain(Grid digits) {
        double[][] chances = new double[Cell.CLASSIC_COUNT][Model.DIGITS.answers];
        Cell.CLASSIC.forEach(cell -> chances[cell.index()][digits.get(cell)] = 1);
        return chances;
    }
}
