package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;

/**
 * The steps that lead to one digit, and no others. Only the last step places a digit. In the hardest puzzles an argument
 * can end sooner, with a step that only removes a candidate.
 *
 * @param start the position with all that can be read off its cages
 */
public record Argument(Candidates start, List<Step> steps) {

    public Argument {
        steps = List.copyOf(steps);
    }

    /**
     * Of the digits within reach at the level, the argument for the one that takes the least effort. There must be a blank.
     *
     * @param noted the cells whose candidates the player has written down
     */
    public static Argument toNextDigit(Candidates position, CellSet noted, Difficulty level, Grid solution) {
        return new ArgumentSearch(position.readingClues(), noted, level).toNextDigit(solution);
    }

    /** The argument for the cell's digit, if it has at most so many steps of the level and needs no other digit first. */
    public static Optional<Argument> toCell(
            Cell cell, Candidates position, CellSet noted, Difficulty level, int mostSteps) {
        return new ArgumentSearch(position.readingClues(), noted, level).toCell(cell, mostSteps);
    }

    /** The position less those of the doubted candidates that steps up to the expert level remove. */
    public static Candidates confirming(Candidates position, Collection<Candidate> doubted) {
        Candidates known = position.readingClues();
        while (doubted.stream().anyMatch(known::contains)) {
            List<Candidate> confirmed = Finders.all(new WorkingBoard(known), Difficulty.EXPERT.highestTenths()).stream()
                    .flatMap(step -> step.eliminations().stream())
                    .filter(doubted::contains)
                    .toList();
            if (confirmed.isEmpty()) {
                break;
            }
            known = known.without(confirmed);
        }
        return known;
    }

    /** The cell that the last step fills. */
    public Optional<Cell> goal() {
        return steps.get(steps.size() - 1).placements().stream()
                .map(Candidate::cell)
                .findFirst();
    }

    /** The candidates as they stand before the step with this index, or after the last step. */
    public Candidates before(int index) {
        Candidates position = start;
        for (Step step : steps.subList(0, index)) {
            position = after(step, position);
        }
        return position;
    }

    /** What is left of the argument once more candidates are gone. Empty if a digit has changed or a candidate is back. */
    public Optional<Argument> from(Candidates later) {
        Candidates position = later.readingClues().crossingOff(start.crossedOff());
        if (!position.grid().equals(start.grid()) || !position.notIn(start).isEmpty()) {
            return Optional.empty();
        }
        List<Lead> leads =
                steps.stream().map(step -> new Lead(step, 0, 0, List.of())).toList();
        return replay(position, leads, Lead::at);
    }

    /** Makes the steps of the leads that hold, in turn. Empty unless the last one does. */
    static Optional<Argument> replay(
            Candidates start, List<Lead> leads, BiFunction<Lead, Candidates, Optional<Step>> stepOf) {
        List<Step> steps = new ArrayList<>();
        Candidates position = start;
        Optional<Step> step = Optional.empty();
        for (Lead lead : leads) {
            step = stepOf.apply(lead, position);
            if (step.isPresent()) {
                steps.add(step.get());
                position = after(step.get(), position);
            }
        }
        return step.map(last -> new Argument(start, steps));
    }

    /** Unlike a rating's path, an argument remembers the combinations that it has ruled out. */
    static Candidates after(Step step, Candidates before) {
        return step.applyTo(before).crossingOff(step.pattern().crossedOff(before.grid()));
    }
}
