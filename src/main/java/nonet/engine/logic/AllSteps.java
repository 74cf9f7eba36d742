package nonet.engine.logic;

import java.util.Optional;
import nonet.engine.grid.Candidates;

/** What an analysis asks of a position, besides {@link Logic#instances}. The caller vouches that it has one solution. */
public final class AllSteps {
    private AllSteps() {}

    /** The step that {@link Logic#solve} would take here, but a {@link #proof} in place of its trial. There must be a blank left. */
    public static Step easiest(Candidates candidates) {
        Step step =
                Finders.easiest(new WorkingBoard(candidates), Integer.MAX_VALUE).orElseThrow();
        return step.technique().isDeduction() ? step : proof(candidates).orElse(step);
    }

    /** A trial that removes a candidate by a {@link Pattern.Proof}, unless every proof would be too long to read. */
    public static Optional<Step> proof(Candidates candidates) {
        return new ProofSearch(new WorkingBoard(candidates)).best(Logic.requireProper(candidates.grid()));
    }
}
