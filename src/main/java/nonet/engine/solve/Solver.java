package nonet.engine.solve;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.engine.grid.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Solves any grid. A solver keeps its working memory between calls, so give each thread its own. On a board other than
 * the classic one the search is bounded, and listing or counting may end in a {@link GaveUpException}. There,
 * interrupting the thread ends the work with a {@link java.util.concurrent.CancellationException}.
 */
public final class Solver {
    private final BandSearch classic = new BandSearch();

    /** The search for the rules that were last asked about. */
    private @Nullable StagedSearch general;

    /** Tells whether the grid has no solution, one or several. */
    public Solutions solve(Grid grid) {
        List<Grid> found;
        try {
            found = solutions(grid, List.of(), 2);
        } catch (GaveUpException tooHard) {
            return new Solutions.GaveUp();
        }
        return switch (found.size()) {
            case 0 -> new Solutions.None();
            case 1 -> new Solutions.One(found.get(0));
            default -> new Solutions.Several(found.get(0), found.get(1));
        };
    }

    /** The grid's solution, if it has exactly one. */
    public Optional<Grid> onlySolution(Grid grid) {
        return solve(grid) instanceof Solutions.One one ? Optional.of(one.solution()) : Optional.empty();
    }

    /** Up to {@code limit} solutions that hold none of the excluded candidates, in no promised order. */
    public List<Grid> solutions(Grid grid, Collection<Candidate> excluded, int limit) {
        List<Grid> found = new ArrayList<>();
        run(grid, excluded, limit, found);
        return found;
    }

    /** The number of solutions that hold none of the excluded candidates, counted no further than the limit. */
    public int count(Grid grid, Collection<Candidate> excluded, int limit) {
        return run(grid, excluded, limit, null);
    }

    private int run(Grid grid, Collection<Candidate> excluded, int limit, @Nullable List<Grid> found) {
        if (grid.rules().isClassic()) {
            return classic.run(grid, excluded, limit, found);
        }
        if (general == null || !general.rules().equals(grid.rules())) {
            general = new StagedSearch(grid.rules());
        }
        return general.run(grid, excluded, limit, found);
    }
}
