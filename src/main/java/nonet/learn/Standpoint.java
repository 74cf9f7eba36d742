package nonet.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;
import nonet.game.Hint;
import nonet.game.Move;
import nonet.game.Position;

/**
 * What is right in a player's position, from which an analysis starts.
 *
 * @param mistakes the cells whose wrong entry or wrong strike is passed over
 * @param mending the moves that put those right
 * @param notesPassedOver whether the notes leave out candidates that still count, since they were never struck
 */
public record Standpoint(
        Grid givens, Candidates candidates, CellSet mistakes, List<Move> mending, boolean notesPassedOver) {
    /** Reads the notes as a hint does: a missing one is ruled out if it was struck, or if every blank lists its true digit. */
    public static Standpoint of(Position position, Grid solution) {
        List<Move> mending = new ArrayList<>();
        Position mended = position;
        for (Optional<Hint> mistake = Hint.mistake(mended, solution);
                mistake.isPresent();
                mistake = Hint.mistake(mended, solution)) {
            Move move = mistake.get().move(false);
            mending.add(move);
            mended = move.applyTo(mended);
        }
        Candidates candidates = candidates(mended, solution);
        return new Standpoint(
                position.givens(),
                candidates,
                position.mistakes(solution),
                List.copyOf(mending),
                notesFewer(mended, candidates));
    }

    private static Candidates candidates(Position position, Grid solution) {
        CellSet blanks = position.grid().cellsWith(0);
        boolean complete = blanks.filter(cell -> !position.notes(cell).contains(solution.get(cell)))
                .isEmpty();
        List<Candidate> ruledOut = new ArrayList<>();
        for (Cell cell : blanks) {
            DigitSet gone = complete
                    ? DigitSet.ALL.minus(position.notes(cell))
                    : position.at(cell).struck();
            gone.forEach(digit -> ruledOut.add(new Candidate(cell, digit)));
        }
        return Candidates.of(position.grid())
                .withGivens(position.givens().filled())
                .without(ruledOut);
    }

    private static boolean notesFewer(Position position, Candidates candidates) {
        return Cell.ALL.stream()
                .anyMatch(cell -> !position.notes(cell).isEmpty()
                        && !candidates.get(cell).minus(position.notes(cell)).isEmpty());
    }
}
