package nonet.engine.logic;

import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.engine.grid.Candidates;

/**
 * A step that a search has come upon, and that may become part of an {@link Argument}.
 *
 * @param order its place among the leads; a lead rests only on earlier ones
 * @param premises the candidates that earlier leads removed and that it relies on
 */
record Lead(Step step, int order, int effort, List<Candidate> premises) {

    /**
     * The step in a position where other leads may have been left out. A step about a clue is worked out afresh, since it
     * often needs only some of its premises. Empty if the step does not hold there, or does nothing.
     */
    Optional<Step> at(Candidates position) {
        Step again = step;
        if (step.pattern() instanceof Pattern.Caged caged) {
            WorkingBoard board = new WorkingBoard(position);
            if (!step.placements().isEmpty()) {
                return Finders.every(board, step.technique()).stream()
                        .filter(found -> found.placements().equals(step.placements()))
                        .findFirst();
            }
            again = switch (step.technique()) {
                case CAGE_DIGIT -> CageSums.clearingAll(board, board.cages().of(caged.cage()));
                case CAGE_CLASH -> CageClashes.again(board, caged);
                default -> CageSums.fitting(board.cages().of(caged.cage()), step.rating());
            };
        } else if (step.pattern() instanceof Pattern.Together together) {
            again = CagesTogether.again(new WorkingBoard(position), together);
        } else if (step.pattern() instanceof Pattern.Leftover sum
                && step.placements().isEmpty()) {
            again = InniesAndOuties.fitting(new WorkingBoard(position), sum, step.rating());
        } else if (step.pattern() instanceof Pattern.Fitted fitted) {
            return ClueSteps.again(new WorkingBoard(position), step, fitted);
        } else if (step.pattern() instanceof Pattern.Needed needed) {
            return ClueDigits.again(new WorkingBoard(position), needed).flatMap(found -> found.within(position));
        } else if (premises.stream().anyMatch(position::contains)) {
            return Optional.empty();
        }
        return again.within(position);
    }
}
