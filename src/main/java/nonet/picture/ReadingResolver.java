package nonet.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Recipe;
import nonet.engine.grid.Grid;
import nonet.engine.solve.Solutions;
import nonet.engine.solve.Solver;

/** Uses the rule that a puzzle has exactly one solution to choose among the model's answers, and says what is in doubt. */
final class ReadingResolver {
    /** An answer with a smaller chance than this is shown to the player. */
    private static final double SURE = 0.9;

    /** The changes together may make a reading this many times less likely, as a natural logarithm. */
    private static final double MOST_COST = 6.5;

    private static final int MOST_TRIES = 3000;
    /** On other boards than the classic one, each try takes much longer. */
    private static final int MOST_OTHER_TRIES = 100;

    private record Change(Cell cell, int digit, double cost) {}

    /** A reading with some changes made, the cost of those, and the first change that may be added to them. */
    private record Try(Grid grid, CellSet changed, double cost, int next) {}

    private final Solver solver = new Solver();

    /** The number of solutions, where 2 stands for several. */
    int solutions(Grid grid) {
        if (!grid.conflicts().isEmpty()) {
            return 0;
        }
        if (grid.rules().isClassic() && grid.filled().size() < Recipe.FEWEST_GIVENS) {
            return 2;
        }
        Solutions found = solver.solve(grid);
        return found instanceof Solutions.None ? 0 : found instanceof Solutions.One ? 1 : 2;
    }

    boolean isProper(Grid grid) {
        return solutions(grid) == 1;
    }

    /** The likeliest proper puzzle that differs from the givens only in these cells, or else the givens themselves. */
    Grid settle(Grid givens, CellSet open, DigitOdds chances) {
        List<Change> changes = changes(givens, open, chances);
        PriorityQueue<Try> tries = new PriorityQueue<>(Comparator.comparingDouble(Try::cost));
        tries.add(new Try(givens, CellSet.NONE, 0, 0));
        for (int count = 0;
                count < (givens.rules().isClassic() ? MOST_TRIES : MOST_OTHER_TRIES) && !tries.isEmpty();
                count++) {
            Try tried = tries.remove();
            if (isProper(tried.grid)) {
                return tried.grid;
            }
            for (int index = tried.next; index < changes.size() && tries.size() < 20 * MOST_TRIES; index++) {
                Change change = changes.get(index);
                if (tried.cost + change.cost <= MOST_COST && !tried.changed.contains(change.cell)) {
                    Grid changed = tried.grid.with(change.cell, change.digit);
                    tries.add(new Try(changed, tried.changed.with(change.cell), tried.cost + change.cost, index + 1));
                }
            }
        }
        return givens;
    }

    private static List<Change> changes(Grid givens, CellSet open, DigitOdds chances) {
        List<Change> changes = new ArrayList<>();
        for (Cell cell : open) {
            for (int digit = 0; digit <= givens.rules().size(); digit++) {
                double cost = Math.log(chances.of(cell, givens.get(cell)) / chances.of(cell, digit));
                if (digit != givens.get(cell) && cost <= MOST_COST) {
                    changes.add(new Change(cell, digit, cost));
                }
            }
        }
        changes.sort(Comparator.comparingDouble(Change::cost));
        return changes;
    }

    /** The cells that the model was unsure of or that the rules changed, and the suspects if the puzzle is broken. */
    CellSet doubts(Grid givens, Grid entries, DigitOdds chances) {
        Grid seen = chances.likeliest();
        Comparator<Cell> bySureness = Comparator.comparingDouble(cell -> chances.of(cell, seen.get(cell)));
        CellSet doubts = givens.rules()
                .cells()
                .filter(cell -> chances.of(cell, seen.get(cell)) < SURE
                        || Math.max(givens.get(cell), entries.get(cell)) != seen.get(cell));
        if (isProper(givens)) {
            return doubts;
        }
        doubts = doubts.union(givens.conflicts());
        if (givens.conflicts().isEmpty() && solutions(givens) == 0) {
            doubts = doubts.union(givens.filled().filter(cell -> solutions(givens.with(cell, 0)) > 0));
        }
        return doubts.isEmpty()
                ? CellSet.of(
                        givens.rules().cells().toList().stream().min(bySureness).orElseThrow())
                : doubts;
    }
}
