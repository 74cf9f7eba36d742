package nonet.engine.logic;

import java.util.List;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;

/** A whole solution, in which each step is the easiest one there was. */
public record SolvePath(Grid puzzle, List<Step> steps) {
    public SolvePath {
        steps = List.copyOf(steps);
    }

    /** The rating of the hardest step. */
    public Rating rating() {
        return steps.stream().map(Step::rating).reduce(Technique.LAST_CELL.rating(), Rating::max);
    }

    /** The candidates as they stand before the step with this index. */
    public Candidates before(int index) {
        Candidates candidates = Candidates.of(puzzle).withGivens(puzzle.filled());
        for (Step step : steps.subList(0, index)) {
            candidates = step.applyTo(candidates);
        }
        return candidates;
    }
}
