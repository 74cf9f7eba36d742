package nonet.engine.logic;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.solve.Solver;

/**
 * Solves and rates puzzles by reasoning. The uniqueness techniques are sound only for a puzzle with exactly one
 * solution, so any other grid is refused with an {@link IllegalArgumentException}. Interrupting the thread ends the
 * work with a {@link CancellationException}.
 */
public final class Logic {
    /**
     * Techniques that rate only a puzzle which would need a trial without them. Any other puzzle keeps the rating that
     * scripts have been promised.
     */
    private static final Set<Technique> INSTEAD_OF_TRIALS =
            EnumSet.of(Technique.CAGES_TOGETHER, Technique.RULE_OF_45_LARGE, Technique.CLUE_CHAIN);

    private Logic() {}

    /** The whole solution, taking the easiest step each time. */
    public static SolvePath solve(Grid puzzle) {
        requireProper(puzzle);
        SolvePath path = solve(puzzle, Set.of());
        return ratingWithout(puzzle, path.rating()).isPresent() ? solve(puzzle, INSTEAD_OF_TRIALS) : path;
    }

    private static SolvePath solve(Grid puzzle, Set<Technique> skipped) {
        WorkingBoard board = new WorkingBoard(puzzle);
        List<Step> steps = new ArrayList<>();
        while (!board.isSolved()) {
            Step step = Finders.easiest(board, Integer.MAX_VALUE, skipped).orElseThrow();
            board.apply(step);
            steps.add(step);
        }
        return new SolvePath(puzzle, steps);
    }

    /** The rating of {@link #solve}'s path, found much faster. */
    public static Rating rate(Grid puzzle) {
        requireProper(puzzle);
        return rateProper(puzzle);
    }

    /** As {@link #rate}, with no search for solutions: the caller vouches that there is exactly one. */
    public static Rating rateProper(Grid puzzle) {
        return rateTrusting(puzzle, Technique.TRIAL.tenths() - 1).orElse(Technique.TRIAL.rating());
    }

    /** The rating if it is at most so many tenths; no time goes into finding out how much harder the puzzle is. */
    public static Optional<Rating> rateUpTo(Grid puzzle, int mostTenths) {
        requireProper(puzzle);
        return rateTrusting(puzzle, mostTenths);
    }

    /**
     * The rating of a grid that has at least one solution, if the techniques up to this level fill it. They prove that it has no other, so no
     * search is needed, which on a large board can take longer than the reasoning.
     *
     * @param mostTenths below the first technique that assumes a single solution
     */
    public static Optional<Rating> proveUpTo(Grid puzzle, int mostTenths) {
        Objects.checkIndex(mostTenths, Technique.UNIQUE_RECTANGLE_1.tenths());
        return rateTrusting(puzzle, mostTenths);
    }

    private static Optional<Rating> rateTrusting(Grid puzzle, int mostTenths) {
        return rateTrusting(puzzle, mostTenths, Set.of())
                .map(rating -> ratingWithout(puzzle, rating).orElse(rating))
                .filter(rating -> rating.tenths() <= mostTenths);
    }

    /** The rating without {@link #INSTEAD_OF_TRIALS}, if those may have gone into the one found and no trial replaces them. */
    private static Optional<Rating> ratingWithout(Grid puzzle, Rating found) {
        return puzzle.rules().sums().isEmpty()
                        || !puzzle.rules().conditions().isEmpty()
                        || found.tenths() < Technique.CAGES_TOGETHER.tenths()
                ? Optional.empty()
                : rateTrusting(puzzle, Technique.TRIAL.tenths() - 1, INSTEAD_OF_TRIALS);
    }

    private static Optional<Rating> rateTrusting(Grid puzzle, int mostTenths, Set<Technique> skipped) {
        WorkingBoard board = new WorkingBoard(puzzle);
        Rating hardest = Technique.LAST_CELL.rating();
        while (!board.isSolved() && hardest.technique().isDeduction()) {
            Optional<Step> step = Finders.easiest(board, mostTenths, skipped);
            if (step.isEmpty() || step.get().rating().tenths() > mostTenths) {
                return Optional.empty();
            }
            hardest = hardest.max(step.get().rating());
            board.apply(step.get());
            Singles.placeAll(board, hardest);
        }
        return Optional.of(hardest);
    }

    /**
     * Every step of one technique that the candidates allow, whether or not an easier one exists. Of the chains
     * between two candidates, only a shortest is listed. A technique that does not {@link Technique#rates rate} lists
     * just its simplest step for each candidate that it removes, simplest first. The caller vouches that the grid has
     * one solution.
     */
    public static List<Step> instances(Technique technique, Candidates candidates) {
        return Finders.every(new WorkingBoard(candidates), technique);
    }

    static Grid requireProper(Grid puzzle) {
        return new Solver()
                .onlySolution(puzzle)
                .orElseThrow(() -> new IllegalArgumentException("not exactly one solution: " + puzzle));
    }
}
