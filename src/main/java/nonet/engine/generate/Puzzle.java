package nonet.engine.generate;

import java.util.Optional;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Rating;
import nonet.engine.solve.Solver;

/**
 * Givens with exactly one solution.
 *
 * @param iterations the candidates tested while filling the grid that the puzzle grew from; 0 if it was made elsewhere
 */
public record Puzzle(Grid givens, Grid solution, Rating rating, int iterations) {
    /** Solves and rates givens from elsewhere; empty unless they have exactly one solution. */
    public static Optional<Puzzle> of(Grid givens) {
        return new Solver()
                .onlySolution(givens)
                .map(solution -> new Puzzle(givens, solution, Logic.rateProper(givens), 0));
    }

    public Difficulty difficulty() {
        return rating.difficulty();
    }

    public int givenCount() {
        return givens.filled().size();
    }
}
