package nonet.format;

import java.util.Arrays;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Grid;
import nonet.engine.solve.Solutions;
import nonet.engine.solve.Solver;
import nonet.format.FormatException.Cause;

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
        boolean symmetric = filled.equals(
                CellSet.CLASSIC.filter(cell -> filled.contains(Cell.of(Cell.CLASSIC_COUNT - 1 - cell.index()))));
        return (symmetric || filled.size() <= MOST_GIVENS_WITH_NONE_SPARE) && isProper(grid);
    }

    static boolean isSolvable(Grid grid) {
        return !(new Solver().solve(grid) instanceof Solutions.None);
    }

    /** Whether the grid is of a kind that a text gives as digits alone, so that words or lists beside it may hold further rules. */
    static boolean mayLackRules(Grid grid) {
        return grid.rules().isPlain() && grid.rules().size() >= LargeGrids.SMALLEST;
    }

    /** Returns the size, unless no board of that size is played. */
    static int requirePlayed(int size, int line) throws FormatException {
        if (size < Layout.SMALLEST || size > Layout.LARGEST) {
            throw new FormatException(line, Cause.SIZE, size);
        }
        return size;
    }

    /** Whether the grid is no puzzle as it stands, but is one if its boxes are as high as they are wide here. */
    static boolean needsUprightBoxes(Grid grid) {
        return !isProper(grid) && isProper(transposed(grid));
    }

    static Grid transposed(Grid grid) {
        Grid turned = Grid.empty(grid.rules());
        for (Cell cell : grid.filled()) {
            turned = turned.with(Cell.at(/* row= */ cell.column(), /* column= */ cell.row()), grid.get(cell));
        }
        return turned;
    }

    /** Whether the first grid is full, and the second is a puzzle that it solves. A solution need not repeat the rules. */
    static boolean solves(Grid full, Grid puzzle) {
        if (!full.isFull() || puzzle.isFull()) {
            return false;
        }
        if (full.rules().equals(puzzle.rules())) {
            return continues(full, puzzle);
        }
        return full.rules().isPlain()
                && puzzle.rules().size() == full.rules().size()
                && Arrays.equals(full.keeping(puzzle.filled()).toArray(), puzzle.toArray())
                && full.under(puzzle.rules()).conflicts().isEmpty();
    }

    /** Whether the earlier grid has digits, and the later one has them all. */
    static boolean continues(Grid later, Grid earlier) {
        CellSet filled = earlier.filled();
        return !filled.isEmpty() && later.keeping(filled).equals(earlier);
    }
}
