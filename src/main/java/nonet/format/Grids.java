package nonet.format;

import java.util.Arrays;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Variant;
import nonet.engine.solve.Solutions;
import nonet.engine.solve.Solver;

/** How the grids found in one text relate to each other, and which of them can be meant as a puzzle. */
final class Grids {
    private static final int MOST_GIVENS_WITH_NONE_SPARE = 26;

    private Grids() {}

    /** Whether the grid has exactly one solution. Where a text can be read in two ways, a wrong reading rarely has. */
    static boolean isProper(Grid grid) {
        return new Solver().solve(grid) instanceof Solutions.One;
    }

    /**
     * Whether the puzzle has one solution and is unlikely to have lost a row in copying. A puzzle keeps its single
     * solution after such a loss only if it had givens to spare, and the loss spoils its symmetry. So one with few
     * givens, or with symmetric givens, is taken to be whole.
     */
    static boolean isWhole(Grid grid) {
        CellSet filled = grid.filled();
        boolean symmetric =
                filled.equals(CellSet.where(cell -> filled.contains(Cell.of(Cell.COUNT - 1 - cell.index()))));
        return (symmetric || filled.size() <= MOST_GIVENS_WITH_NONE_SPARE) && isProper(grid);
    }

    static boolean isSolvable(Grid grid) {
        return !(new Solver().solve(grid) instanceof Solutions.None);
    }

    static boolean isClassic(Grid grid) {
        return grid.rules().variant() == Variant.CLASSIC;
    }

    static boolean isFull(Grid grid) {
        for (Cell cell : grid.rules().cells()) {
            if (grid.get(cell) == 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether the first grid is full, and the second is a puzzle that it solves. A solution need not repeat the rules. */
    static boolean solves(Grid full, Grid puzzle) {
        if (!isFull(full) || isFull(puzzle)) {
            return false;
        }
        if (full.rules().equals(puzzle.rules())) {
            return continues(full, puzzle);
        }
        return isClassic(full)
                && puzzle.rules().size() == 9
                && Arrays.equals(full.keeping(puzzle.filled()).toArray(), puzzle.toArray())
                && Grid.of(puzzle.rules(), full.toArray()).conflicts().isEmpty();
    }

    /** Whether the earlier grid has digits, and the later one has them all. */
    static boolean continues(Grid later, Grid earlier) {
        CellSet filled = earlier.filled();
        return !filled.isEmpty() && later.keeping(filled).equals(earlier);
    }
}
