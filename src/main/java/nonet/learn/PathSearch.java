package nonet.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.logic.AllSteps;
import nonet.engine.logic.Argument;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Rating;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.game.Hint;

/**
 * The path from a position to the end, found a little at a time. Where the rules only make digits differ, each step is the
 * easiest that there is. Under other clues most such steps would be beside the point, so the path goes from one
 * {@link Argument} to the next.
 *
 * @param reached the candidates after the last of the steps
 * @param puzzle the start, solved and rated, once an argument has needed that
 */
public record PathSearch(List<Hint.Deduction> steps, Candidates reached, Optional<Puzzle> puzzle) implements Search {
    public static PathSearch from(Candidates start) {
        return new PathSearch(List.of(), start, Optional.empty());
    }

    @Override
    public boolean isComplete() {
        return reached.grid().isFull();
    }

    @Override
    public PathSearch further() {
        List<Hint.Deduction> longer = new ArrayList<>(steps);
        if (!reached.grid().rules().hasArithmetic()) {
            Step step = AllSteps.easiest(reached);
            longer.add(new Hint.Deduction(step, reached));
            return new PathSearch(List.copyOf(longer), step.applyTo(reached), puzzle);
        }
        Puzzle solved = puzzle.or(() -> Puzzle.of(reached.grid())).orElseThrow();
        Argument argument = Argument.toNextDigit(reached, CellSet.NONE, solved.difficulty(), solved.solution());
        for (int index = 0; index < argument.steps().size(); index++) {
            longer.add(new Hint.Deduction(argument.steps().get(index), argument.before(index)));
        }
        return new PathSearch(
                List.copyOf(longer), argument.before(argument.steps().size()), Optional.of(solved));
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
