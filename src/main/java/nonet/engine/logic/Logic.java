package nonet.engine.logic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.solve.Solver;

/**
 * Solves and rates puzzles by reasoning. The uniqueness techniques are sound only for a puzzle with exactly one
 * solution, so any other grid is refused with an {@link IllegalArgumentException}. Interrupting the thread ends the
 * work with a {@link CancellationException}.
 */
public final class Logic {
    private Logic() {}

    /** The whole solution, taking the easiest step each time. */
    public static SolvePath solve(Grid puzzle) {
        requireProper(puzzle);
        WorkingBoard board = new WorkingBoard(puzzle);
        List<Step> steps = new ArrayList<>();
        while (!board.isSolved()) {
            steps.add(advance(board));
        }
        return new SolvePath(puzzle, steps);
    }

    /** The rating of {@link #solve}'s path, found much faster. */
    public static Rating rate(Grid puzzle) {
        return rateUpTo(puzzle, Integer.MAX_VALUE).orElseThrow();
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
        WorkingBoard board = new WorkingBoard(puzzle);
        Rating hardest = Technique.LAST_CELL.rating();
        while (!board.isSolved() && hardest.technique().isDeduction()) {
            Optional<Step> step = Finders.easiest(board, mostTenths);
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
     * The steps up to and including the next placement, without the eliminations that it does not need. The
     * candidates must still include the solution. A full grid gives no steps.
     */
    public static List<Step> toNextPlacement(Candidates candidates) {
        requireProper(candidates.grid());
        WorkingBoard board = new WorkingBoard(candidates);
        Deque<Step> latestFirst = new ArrayDeque<>();
        while (!board.isSolved()
                && (latestFirst.isEmpty() || latestFirst.getFirst().placements().isEmpty())) {
            latestFirst.addFirst(advance(board));
        }
        Deque<Step> needed = new ArrayDeque<>();
        for (Step step : latestFirst) {
            if (needed.isEmpty() || needed.stream().anyMatch(later -> buildsOn(later, step))) {
                needed.addFirst(step);
            }
        }
        return List.copyOf(needed);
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

    private static Step advance(WorkingBoard board) {
        Step step = Finders.easiest(board, Integer.MAX_VALUE).orElseThrow();
        board.apply(step);
        return step;
    }

    private static boolean buildsOn(Step later, Step earlier) {
        // A trial takes its digit from the solution, so it needs none of the eliminations before it.
        return later.technique().isDeduction()
                && earlier.eliminations().stream().anyMatch(later.pattern()::reliesOnAbsence);
    }
}
