package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.List;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Rules;
import nonet.game.Position;
import nonet.ui.model.Setting;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MarkingTest extends WindowTest {
    private static final Cell A = Cell.at(4, 3);
    private static final Cell B = Cell.at(4, 4);
    private static final Cell C = Cell.at(4, 5);

    @BeforeEach
    void showSolverTools() {
        set(Setting.SOLVER_TOOLS, true);
    }

    /** A puzzle whose middle row is open. */
    @BeforeEach
    void openMiddleRow() {
        play(Puzzle.of(Samples.EASY
                        .solution()
                        .without(Rules.CLASSIC.rows().get(4).cells().with(Cell.of(0))))
                .orElseThrow());
        click(A);
    }

    @Test
    void modifiersChooseTheKindOfMark() {
        press("ctrl 1", "shift 2", "ctrl shift 3");

        assertMarks(A, 1, 2, 3);
    }

    @Test
    void modeKeysAndSpaceChooseIt() {
        press("C", "1", "X", "2", "V", "3");
        assertMarks(A, 1, 2, 3);

        press("D", "Z", "SPACE", "4", "SPACE", "5", "SPACE", "6");
        assertMarks(B, 4, 5, 6);
    }

    @Test
    void modeButtonsChooseIt() {
        List.of("mode.note", "key.7", "mode.corner", "key.8", "mode.colour", "key.9")
                .forEach(this::click);

        assertMarks(A, 7, 8, 9);
    }

    @Test
    void aDragSelectsCellsThatAreMarkedAsOneMove() {
        drag(board(), MouseButton.LEFT_BUTTON, centre(A), centre(B), centre(C));
        press("ctrl 5");
        assertThat(noted(5)).containsExactly(A, B, C);

        press("ctrl Z");
        assertThat(noted(5)).isEmpty();
    }

    @Test
    void aQuickDragSkipsNoCell() {
        drag(board(), MouseButton.LEFT_BUTTON, centre(A), centre(C));

        assertThat(scene().highlights().selected()).containsExactly(A, B, C);
    }

    @Test
    void shiftAndCtrlExtendTheSelection() {
        press("shift RIGHT", "shift D", "ctrl 5");
        assertThat(noted(5)).containsExactly(A, B, C);

        holding(KeyEvent.VK_CONTROL, () -> click(B));
        press("ctrl 6");
        assertThat(noted(6)).containsExactly(A, C);
    }

    @Test
    void digitFirstWritesWhereverIsClickedAndARightClickNotes() {
        click("play.digit-first");
        click("key.5");
        assertThat(position().digit(A)).isZero();
        click(B);
        drag(board(), MouseButton.RIGHT_BUTTON, centre(Cell.of(0)));

        assertThat(position().digit(B)).isEqualTo(5);
        assertThat(noted(5)).containsExactly(Cell.of(0));
    }

    @Test
    void filledNotesStayEditableAndOneDigitCanBeHighlighted() {
        int digit = puzzle().solution().get(A);
        press("F");
        menu("menu.digit." + digit);
        assertThat(noted(digit)).contains(A);
        assertThat(scene().highlights().digit()).isEqualTo(digit);

        press("RIGHT", "" + digit);
        assertThat(noted(digit)).doesNotContain(A);
        press("BACK_SPACE");
        assertThat(noted(digit)).contains(A);
        press("LEFT", "ctrl " + digit);
        assertThat(noted(digit)).doesNotContain(A);
    }

    private CellSet noted(int digit) {
        Position position = position();
        return CellSet.CLASSIC.filter(cell -> position.notes(cell).contains(digit));
    }

    private void assertMarks(Cell cell, int note, int corner, int colour) {
        assertThat(position().notes(cell)).containsExactly(note);
        assertThat(position().corners(cell)).containsExactly(corner);
        assertThat(position().at(cell).colour()).isEqualTo(colour);
    }
}
