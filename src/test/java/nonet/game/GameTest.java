package nonet.game;

import static nonet.Samples.enter;
import static nonet.Samples.note;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import org.junit.jupiter.api.Test;

class GameTest {
    private static final Cell A = Cell.at(0, 0);
    private static final Cell B = Cell.at(0, 5);
    private static final Cell C = Cell.at(5, 5);

    private final AtomicLong now = new AtomicLong();
    private final Game game = new Game(GameRecord.fresh("g", Samples.EASY, null), now::get);

    private static Position after(Move... moves) {
        return new Move.Batch(List.of(moves)).applyTo(Position.start(Grid.EMPTY));
    }

    @Test
    void theSameDigitAgainTakesItOut() {
        assertThat(after(enter(A, 5)).digit(A)).isEqualTo(5);
        assertThat(after(enter(A, 5), enter(A, 5))).isEqualTo(after());
    }

    @Test
    void givensCannotBeChanged() {
        CellSet givens = Samples.EASY.givens().filled();

        assertThat(game.play(Move.write(Mode.DIGIT, givens, 1, true))).isFalse();
        assertThat(game.play(Move.write(Mode.NOTE, givens, 1, true))).isFalse();
        assertThat(game.play(new Move.Erase(givens, false))).isFalse();
    }

    @Test
    void aMarkGoesIntoAllSelectedCellsUnlessAllHaveIt() {
        Move both = Move.write(Mode.NOTE, CellSet.of(A, B), 3, true);

        assertThat(after(note(A, 3), both)).isEqualTo(after(note(A, 3), note(B, 3)));
        assertThat(after(both, both)).isEqualTo(after());
    }

    @Test
    void correctingADigitBringsBackTheMarksThatItCleared() {
        Move corner = Move.write(Mode.CORNER, CellSet.of(B), 5, true);

        assertThat(after(note(B, 5), corner, enter(A, 5)).at(B).hasPencilMarks())
                .isFalse();
        assertThat(after(note(B, 5), corner, enter(A, 5), enter(A, 6)).at(B))
                .isEqualTo(after(note(B, 5), corner).at(B));
    }

    @Test
    void aClearedNoteStaysAwayWhileAnotherPeerHasTheDigit() {
        Position one = after(note(B, 5), enter(A, 5), enter(C, 5), new Move.Erase(CellSet.of(A), false));

        assertThat(one.notes(B)).isEmpty();
        assertThat(new Move.Erase(CellSet.of(C), false).applyTo(one).notes(B)).containsExactly(5);
    }

    @Test
    void notesFilledInAroundAWrongDigitRecoverWhenItGoes() {
        assertThat(after(enter(A, 5), new Move.FillNotes(), enter(A, 5))).isEqualTo(after(new Move.FillNotes()));
    }

    @Test
    void clearingNotesCanBeTurnedOff() {
        assertThat(after(note(B, 5), Move.write(Mode.DIGIT, CellSet.of(A), 5, false))
                        .notes(B))
                .containsExactly(5);
    }

    @Test
    void erasingTakesOffOneLayerAtATime() {
        Move colour = Move.write(Mode.COLOUR, CellSet.of(A), 2, true);
        Move erase = new Move.Erase(CellSet.of(A), false);

        assertThat(after(colour, note(A, 1), enter(A, 2), erase)).isEqualTo(after(colour, note(A, 1)));
        assertThat(after(colour, note(A, 1), erase)).isEqualTo(after(colour));
        assertThat(after(colour, erase)).isEqualTo(after());
        assertThat(after(colour, note(A, 1), new Move.Erase(CellSet.of(A), true)))
                .isEqualTo(after(note(A, 1)));
    }

    @Test
    void restartIsUndoneLikeAnyMoveAndANewMoveEndsRedo() {
        game.play(new Move.FillNotes());
        Position filled = game.position();
        game.play(new Move.Restart());
        game.act(Event.Kind.UNDO);

        assertThat(game.position()).isEqualTo(filled);
        assertThat(game.canRedo()).isTrue();
        game.play(new Move.Erase(CellSet.CLASSIC, false));
        assertThat(game.canRedo()).isFalse();
    }

    @Test
    void sleepAStallOrAStepBackAddsNothing() {
        game.clock().setRunning(true);
        for (long jump : List.of(TimeUnit.HOURS.toMillis(9), 6000L, -60_000L)) {
            Samples.pass(now, game.clock(), 10_000);
            now.addAndGet(jump);
            game.play(new Move.FillNotes());
        }
        assertThat(game.clock().millis()).isEqualTo(30_000);
    }

    @Test
    void theClockCountsOnlyWhileItRunsAndStopsAtTheWin() {
        game.clock().setRunning(true);
        now.addAndGet(3000);
        game.clock().setRunning(false);
        now.addAndGet(60_000);
        game.clock().setRunning(true);
        now.addAndGet(2000);
        Samples.EASY
                .givens()
                .cellsWith(0)
                .forEach(cell -> game.play(enter(cell, Samples.EASY.solution().get(cell))));
        now.addAndGet(60_000);

        assertThat(game.isWon()).isTrue();
        assertThat(game.clock().millis()).isEqualTo(5000);
        assertThat(game.play(new Move.Restart())).isFalse();
    }
}
