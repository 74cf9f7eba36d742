package nonet.game;

import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.logic.Argument;
import nonet.engine.logic.Step;

/** Chooses the step of a hint: the first that the player does not know yet, on the way to a digit. */
final class Tutor {
    /** A selected cell that takes more steps, and more than the best other cell, is not worth going for yet. */
    private static final int MOST_STEPS_TO_CELL = 4;

    private final Position position;
    private final Puzzle puzzle;
    private final CellSet noted;

    Tutor(Position position, Puzzle puzzle) {
        this.position = position;
        this.puzzle = puzzle;
        this.noted = LiveCandidates.noted(position);
    }

    /** Goes on with the earlier hint's argument if the player has not turned to another cell or found a shorter way. */
    Hint.Deduction next(Optional<Cell> wanted, Optional<Heading> earlier) {
        Candidates known = LiveCandidates.forHint(position, puzzle.solution());
        Argument best = Argument.toNextDigit(known, noted, puzzle.difficulty(), puzzle.solution());
        while (isShown(best.steps().get(0))) {
            known = best.before(1);
            best = Argument.toNextDigit(known, noted, puzzle.difficulty(), puzzle.solution());
        }
        Optional<Argument> asked = wanted.isEmpty() || wanted.equals(best.goal())
                ? Optional.empty()
                : Argument.toCell(
                        wanted.get(),
                        known,
                        noted,
                        puzzle.difficulty(),
                        Math.max(MOST_STEPS_TO_CELL, best.steps().size()));
        Argument fresh = asked.orElse(best);
        Optional<Argument> rest =
                earlier.isEmpty() ? Optional.empty() : earlier.get().argument().from(known);
        if (rest.isPresent()
                && (rest.get().goal().equals(fresh.goal())
                        || (asked.isEmpty() && fresh.steps().size() > 1))) {
            int number = earlier.get().count() - rest.get().steps().size() + 1;
            if (number > 1) {
                return first(rest.get(), new Heading(earlier.get().argument(), number, noted, false));
            }
        }
        return first(fresh, new Heading(fresh, 1, noted, wanted.isPresent() && !wanted.equals(fresh.goal())));
    }

    private static Hint.Deduction first(Argument argument, Heading heading) {
        return new Hint.Deduction(argument.steps().get(0), argument.start(), Optional.of(heading));
    }

    /** Whether the notes already lack all that the step removes. */
    private boolean isShown(Step step) {
        return step.placements().isEmpty()
                && step.eliminations().stream()
                        .allMatch(gone -> noted.contains(gone.cell())
                                && !position.notes(gone.cell()).contains(gone.digit()));
    }
}
