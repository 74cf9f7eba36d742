package nonet.game;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.engine.grid.Grid;
import nonet.engine.solve.GaveUpException;
import nonet.engine.solve.Solver;

/** A solver for questions that may go unanswered. On boards other than the classic one a search can take seconds, so it stops asking. */
final class Patience {
    private static final long NANOS = 1_500_000_000;

    private final Solver solver = new Solver();
    private final long start = System.nanoTime();

    /** Up to so many solutions without the excluded candidates. Empty if the time is up, or the search gives up. */
    Optional<List<Grid>> solutions(Grid grid, Collection<Candidate> excluded, int limit) {
        if (!grid.rules().isClassic() && System.nanoTime() - start > NANOS) {
            return Optional.empty();
        }
        try {
            return Optional.of(solver.solutions(grid, excluded, limit));
        } catch (GaveUpException tooHard) {
            return Optional.empty();
        }
    }

    /** Whether the grid, counted up to the limit, is found to have so many solutions. */
    boolean has(int count, Grid grid, int limit) {
        return solutions(grid, List.of(), limit)
                .filter(found -> found.size() == count)
                .isPresent();
    }
}
