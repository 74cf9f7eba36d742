package nonet.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nonet.Samples;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Cell;
import nonet.engine.grid.DigitSet;
import nonet.engine.logic.Difficulty;
import nonet.game.Mode;
import nonet.render.Highlights;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlayInputTest extends ModelTest {
    private PlayInput input;

    @BeforeEach
    void makeInput() {
        input = new PlayInput(session, preferences);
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
        session.write(Mode.NOTE, 3);
        session.write(Mode.NOTE, 4);
        input.cellDoubleClicked(cell);
        assertThat(session.position().digit(cell)).isZero();
        session.write(Mode.NOTE, 3);
        input.cellDoubleClicked(cell);
        assertThat(session.position().digit(cell)).isEqualTo(4);
    }

    @Test
    void theOptionsKeepNotesFilledAndFinishThePuzzle() {
        preferences.set(Settings.AUTO_NOTES, true);
        preferences.set(Settings.AUTO_FINISH, true);
        assertThat(session.position().notes(blanks().get(0))).isNotEmpty();
        assertThat(session.game().isStarted()).isFalse();
        DigitSet all = session.position().notes(blanks().get(0));
        session.write(Mode.NOTE, all.first());
        session.erase();
        assertThat(session.position().notes(blanks().get(0))).isEqualTo(all);
        blanks().stream().skip(10).forEach(this::solve);
        assertThat(session.game().isWon()).isTrue();
    }

    @Test
    void byLevelShowsWrongDigitsOnEasyButNotOnExpert() {
        preferences.set(Settings.CHECKING, Settings.Checking.BY_LEVEL);
        for (Puzzle puzzle : List.of(Samples.EASY, Samples.EXPERT)) {
            session.switchTo(game("g", puzzle));
            session.write(Mode.DIGIT, puzzle.solution().get(session.selection().cursor()) % 9 + 1);
            assertThat(highlights().mistakes()).hasSize(puzzle.equals(Samples.EASY) ? 1 : 0);
        }
    }

    @Test
    void turningWrongDigitsOffAndOnAgainLeavesTheOtherLevelsAlone() {
        for (Difficulty level : Difficulty.values()) {
            Settings.Checking other = Settings.Checking.BY_LEVEL.toggled(level);
            assertThat(other.showsMistakes(level)).isNotEqualTo(Settings.Checking.BY_LEVEL.showsMistakes(level));
            assertThat(other.toggled(level)).isEqualTo(Settings.Checking.BY_LEVEL);
        }
    }

    @Test
    void aWrongDigitCountsAsProgressOnlyWhileItIsNotShownToBeWrong() {
        int left = blanks().size();
        session.write(
                Mode.DIGIT, Samples.EASY.solution().get(session.selection().cursor()) % 9 + 1);
        assertThat(session.achieved().cellsLeft()).isEqualTo(left - 1);
        preferences.set(Settings.CHECKING, Settings.Checking.MISTAKES);
        assertThat(session.achieved().cellsLeft()).isEqualTo(left);
    }

    private Highlights highlights() {
        return PlayHighlights.of(session, preferences, false);
    }
}
