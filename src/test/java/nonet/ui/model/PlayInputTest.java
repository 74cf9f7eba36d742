package nonet.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.game.Mode;
import nonet.game.Position;
import nonet.render.Highlights;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlayInputTest extends ModelTest {
    private PlayInput input;

    @BeforeEach
    void makeInput() {
        input = new PlayInput(session, settings);
    }

    @Test
    void aKeyClickedOnAGivenHighlightsItsDigitOnlyUntilThePlayerMovesOn() {
        session.selection().select(Samples.EASY.givens().filled().first());
        input.keyClicked(5);
        assertThat(highlights().digit()).isEqualTo(5);
        session.selection().select(blanks().get(0));
        assertThat(highlights().digit()).isZero();
    }

    @Test
    void aDigitPickedFirstGoesWhenThatWayOfEntryDoes() {
        input.toggleDigitFirst();
        input.keyClicked(5);
        session.selection().select(blanks().get(1));
        assertThat(highlights().digit()).isEqualTo(5);
        input.toggleDigitFirst();
        assertThat(highlights().digit()).isZero();
    }

    @Test
    void aDoubleClickPlacesOnlyALoneNote() {
        Cell cell = session.selection().cursor();
        session.pen().write(Mode.NOTE, 3);
        session.pen().write(Mode.NOTE, 4);
        input.cellDoubleClicked(cell);
        assertThat(session.position().digit(cell)).isZero();
        session.pen().write(Mode.NOTE, 3);
        input.cellDoubleClicked(cell);
        assertThat(session.position().digit(cell)).isEqualTo(4);
    }

    @Test
    void theOptionsKeepNotesFilledAndFinishThePuzzle() {
        settings.set(Setting.AUTO_NOTES, true);
        settings.set(Setting.AUTO_FINISH, true);
        assertThat(session.position().notes(blanks().get(0))).isNotEmpty();
        assertThat(session.game().isStarted()).isFalse();
        DigitSet all = session.position().notes(blanks().get(0));
        session.pen().write(Mode.NOTE, all.first());
        session.pen().erase();
        assertThat(session.position().notes(blanks().get(0))).isEqualTo(all);
        blanks().stream().skip(10).forEach(this::solve);
        assertThat(session.game().isWon()).isTrue();
    }

    @Test
    void byLevelShowsWrongDigitsOnEasyButNotOnExpert() {
        settings.set(Setting.CHECKING, Setting.Checking.BY_LEVEL);
        for (Puzzle puzzle : List.of(Samples.EASY, Samples.EXPERT)) {
            session.switchTo(game("g", puzzle));
            session.pen()
                    .write(Mode.DIGIT, puzzle.solution().get(session.selection().cursor()) % 9 + 1);
            assertThat(highlights().mistakes()).hasSize(puzzle.equals(Samples.EASY) ? 1 : 0);
        }
    }

    @Test
    void aDigitForCellsThatSeeEachOtherIsANoteInEach() {
        Cell first = blanks().get(0);
        CellSet cells = Rules.CLASSIC
                .peers(first)
                .intersect(Samples.EASY.givens().cellsWith(0))
                .with(first);
        session.selection().select(cells);
        input.keyClicked(6);
        assertThat(cells).allMatch(cell -> session.position().notes(cell).equals(DigitSet.of(6)));
        assertThat(session.game().mistakes()).isZero();
    }

    @Test
    void aDigitForCellsThatDoNotSeeEachOtherIsEntered() {
        CellSet sixes = Samples.EASY.solution().cellsWith(6);
        session.selection().select(sixes);
        input.keyClicked(6);
        assertThat(session.position().grid().cellsWith(6)).isEqualTo(sixes);
    }

    @Test
    void aRightClickOnAKeyWritesANote() {
        input.keyRightClicked(7);
        assertThat(session.position().notes(session.selection().cursor())).containsExactly(7);
    }

    @Test
    void allNotesGoAtTheSecondClickAndCountAsNeverWritten() {
        solve(blanks().get(0));
        Position before = session.position();
        session.pen().toggleAllNotes();
        assertThat(session.position().hasPencilMarks()).isTrue();
        session.pen().toggleAllNotes();
        assertThat(session.position()).isEqualTo(before);
    }

    @Test
    void aDoubleClickOnADigitSelectsItsLike() {
        Grid givens = Samples.EASY.givens();
        Cell given = givens.filled().first();
        input.cellDoubleClicked(given);
        assertThat(session.selection().cells()).isEqualTo(givens.cellsWith(givens.get(given)));
    }

    @Test
    void aWrongDigitCountsAsProgressOnlyWhileItIsNotShownToBeWrong() {
        int left = blanks().size();
        session.pen()
                .write(
                        Mode.DIGIT,
                        Samples.EASY.solution().get(session.selection().cursor()) % 9 + 1);
        assertThat(session.achieved().cellsLeft()).isEqualTo(left - 1);
        settings.set(Setting.CHECKING, Setting.Checking.MISTAKES);
        assertThat(session.achieved().cellsLeft()).isEqualTo(left);
    }

    private Highlights highlights() {
        return PlayHighlights.of(session, settings, false);
    }
}
