package nonet.engine.logic;

import java.util.Optional;
import java.util.Set;
import nonet.engine.grid.Candidates;

/** What an analysis asks of a position, besides {@link Logic#instances}. The caller vouches that it has one solution. */
public final class AllSteps {
    private AllSteps() {}

    /**
     * The step that {@link Logic#solve} would take here. Where that would take a digit from the solution, this gives a
     * {@link #proof} instead, if one is short enough. There must be a blank left.
     */
    public static Step easiest(Candidates candidates) {
        Step step = Finders.easiest(new WorkingBoard(candidates), Integer.MAX_VALUE, Set.of())
                .orElseThrow();
        return step.technique().isDeduction() ? step : proof(candidates).orElse(step);
    }

    /**
     * A step of the technique {@link Technique#TRIAL} that removes a candidate by a {@link Pattern.Proof}. It is empty
     * if every proof would be too long to read.
     */
    public static Optional<Step> proof(Candidates candidates) {
        return new ProofSearch(new WorkingBoard(candidates)).best(Logic.requireProper(candidates.grid()));
    }
}
