package nonet.game;

import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.generate.Recipe;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.solve.GaveUpException;
import nonet.engine.solve.Solutions;
import nonet.engine.solve.Solver;

/** Counts the solutions of some givens and, if there is not just one, looks for the digit that would mend them. */
final class Examination {
    /** On other boards one search can take seconds, so the hunt for a remedy stops after this long. The verdict never depends on it. */
    private static final long PATIENCE_NANOS = 1_500_000_000;

    private final Solver solver = new Solver();
    private final Grid givens;
    private final DraftBoard board;
    private final long start = System.nanoTime();

    Examination(DraftBoard board) {
        this.board = board;
        this.givens = board.givens();
    }

    Diagnosis diagnose() {
        if (!givens.conflicts().isEmpty()) {
            return new Diagnosis.Clash(givens.conflicts());
        }
        Solutions solutions = solver.solve(givens);
        if (solutions instanceof Solutions.One one) {
            return new Diagnosis.Proper(new Puzzle(givens, one.solution(), Logic.rate(givens), 0));
        }
        if (solutions instanceof Solutions.Several several) {
            return looksFinished() ? ambiguous(several) : new Diagnosis.Sparse();
        }
        return solutions instanceof Solutions.None ? unsolvable() : new Diagnosis.Undecided();
    }

    /** Until the sums cover the board, or it has the share of givens that a classic puzzle needs, several solutions are no news. */
    private boolean looksFinished() {
        return board.takesSums()
                ? board.outsideSums().isEmpty()
                : givens.filled().size() * Cell.CLASSIC_COUNT
                        >= Recipe.FEWEST_GIVENS * givens.rules().cells().size();
    }

    private Diagnosis ambiguous(Solutions.Several two) {
        CellSet differences = givens.rules()
                .cells()
                .filter(cell -> two.first().get(cell) != two.second().get(cell));
        Candidates candidates = Candidates.of(givens);
        for (CellSet cells : List.of(differences, givens.cellsWith(0).minus(differences))) {
            for (Cell cell : cells) {
                for (int digit : candidates.get(cell)) {
                    if (hasOne(givens.with(cell, digit), 2)) {
                        return new Diagnosis.Ambiguous(differences, new Candidate(cell, digit), true);
                    }
                }
            }
        }
        return new Diagnosis.Ambiguous(
                differences, new Candidate(differences.first(), two.first().get(differences.first())), false);
    }

    /** The likeliest typing error is a given that some other digit would turn into a proper puzzle. */
    private Diagnosis unsolvable() {
        CellSet possible = givens.filled().filter(cell -> hasOne(givens.with(cell, 0), 1));
        CellSet likely = possible.filter(cell ->
                givens.rules().digits().toList().stream().anyMatch(digit -> hasOne(givens.with(cell, digit), 2)));
        return new Diagnosis.Unsolvable(likely.isEmpty() ? possible : likely);
    }

    /** Whether the grid, counted up to the limit, is found to have one solution. */
    private boolean hasOne(Grid grid, int limit) {
        if (!grid.rules().isClassic() && System.nanoTime() - start > PATIENCE_NANOS) {
            return false;
        }
        try {
            return solver.count(grid, List.of(), limit) == 1;
        } catch (GaveUpException tooHard) {
            return false;
        }
    }
}
