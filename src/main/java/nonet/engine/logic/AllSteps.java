package nonet.engine.logic;

import nonet.engine.grid.Candidates;

/** What an analysis asks of a position, besides {@link Logic#instances}. The caller vouches that it has one solution. */
public final class AllSteps {
    private AllSteps() {}

    /** The step that {@link Logic#solve} would take here. There must be a blank left. */
    public static Step easiest(Candidates candidates) {
        return Finders.easiest(new WorkingBoard(candidates), Integer.MAX_VALUE).orElseThrow();
    }
}
