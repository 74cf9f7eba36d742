package nonet.learn;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.engine.grid.Candidates;
import nonet.engine.logic.AllSteps;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Rating;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.game.Hint;

/**
 * The path from a position to the end, found a step at a time.
 *
 * @param reached the candidates after the last of the steps
 */
public record PathSearch(List<Hint.Deduction> steps, Candidates reached) implements Search {
    public static PathSearch from(Candidates start) {
        return new PathSearch(List.of(), start);
    }

    @Override
    public boolean isComplete() {
        return reached.grid().cellsWith(0).isEmpty();
    }

    @Override
    public PathSearch further() {
        Step step = AllSteps.easiest(reached);
        return new PathSearch(
                Stream.concat(steps.stream(), Stream.of(new Hint.Deduction(step, reached)))
                        .toList(),
                step.applyTo(reached));
    }

    /** The rating of the hardest step. */
    public Rating rating() {
        return steps.stream().map(each -> each.step().rating()).reduce(Technique.LAST_CELL.rating(), Rating::max);
    }

    /** The places of the steps that stand out: those from expert up or, if there are none, of the hardest level above easy. */
    public List<Integer> hardSteps() {
        int level = Math.min(rating().difficulty().lowestTenths(), Difficulty.EXPERT.lowestTenths());
        int lowest = Math.max(level, Difficulty.MEDIUM.lowestTenths());
        return IntStream.range(0, steps.size())
                .filter(index -> steps.get(index).step().rating().tenths() >= lowest)
                .boxed()
                .toList();
    }
}
