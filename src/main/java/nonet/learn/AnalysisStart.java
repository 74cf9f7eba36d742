package nonet.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.game.Hint;
import nonet.game.LiveCandidates;
import nonet.game.Move;
import nonet.game.Position;

/**
 * What is right in a player's position, from which an analysis starts.
 *
 * @param mistakes the cells whose wrong entry, wrong strike or wrongly crossed-off combination is passed over
 * @param mending the moves that put those right
 * @param notesPassedOver whether the notes leave out candidates that still count, since they were never struck
 */
public record AnalysisStart(
        Grid givens, Candidates candidates, CellSet mistakes, List<Move> mending, boolean notesPassedOver) {
    /** Puts the mistakes right, and then reads the notes: see {@link LiveCandidates}. */
    public static AnalysisStart of(Position position, Grid solution) {
        List<Move> mending = new ArrayList<>();
        Position mended = position;
        for (Optional<Hint> mistake = Hint.mistake(mended, solution);
                mistake.isPresent();
                mistake = Hint.mistake(mended, solution)) {
            Move move = mistake.get().move(false);
            mending.add(move);
            mended = move.applyTo(mended);
        }
        Candidates candidates = LiveCandidates.of(mended, solution);
        return new AnalysisStart(
                position.givens(),
                candidates,
                position.mistakes(solution),
                List.copyOf(mending),
                notesFewer(mended, candidates));
    }

    private static boolean notesFewer(Position position, Candidates candidates) {
        return position.rules().cells().toList().stream()
                .anyMatch(cell -> !position.notes(cell).isEmpty()
                        && !candidates.get(cell).minus(position.notes(cell)).isEmpty());
    }
}
