package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.Map;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.game.Move;
import nonet.game.NoteLink;
import nonet.game.NoteMarks;
import nonet.ui.board.BoardPanel;
import nonet.ui.model.Setting;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MarkToolsTest extends WindowTest {
    private static final Cell A = Cell.at(0, 0);
    private static final Cell B = Cell.at(0, 1);
    private static final Candidate A1 = new Candidate(A, 1);
    private static final Candidate A9 = new Candidate(A, 9);
    private static final Candidate B9 = new Candidate(B, 9);

    @BeforeEach
    void showSolverTools() {
        set(Setting.SOLVER_TOOLS, true);
    }

    /** Two blanks side by side, each with the notes 1 and 9. */
    @BeforeEach
    void noteTwoCells() {
        playLeaving(CellSet.of(A, B));
        GuiActionRunner.execute(() -> List.of(A, B)
                .forEach(cell ->
                        app.services().session().play(new Move.Annotate(cell, DigitSet.of(1, 9), DigitSet.NONE))));
    }

    @Test
    void theMouseAloneMarksAndClears() {
        List.of("mode.colour", "mark.more", "mark.tool.candidate", "key.4").forEach(this::click);
        drag(board(), MouseButton.LEFT_BUTTON, place(A1));
        click("mark.tool.strong");
        drag(board(), MouseButton.LEFT_BUTTON, place(A9));
        assertThat(words("mark.advice")).startsWith("Strong link from 9 in r1c1");
        drag(board(), MouseButton.LEFT_BUTTON, place(B9));
        click("mark.tool.weak");
        drag(board(), MouseButton.LEFT_BUTTON, place(A1), centre(A), place(A9));
        NoteLink strong = new NoteLink(A9, B9, true);
        assertThat(position().marks())
                .isEqualTo(new NoteMarks(Map.of(A1, 4), List.of(strong, new NoteLink(A1, A9, false))));

        drag(board(), MouseButton.RIGHT_BUTTON, place(A1));
        assertThat(position().marks()).isEqualTo(new NoteMarks(Map.of(), List.of(strong)));
        assertThat(position().notes(A)).containsExactly(1, 9);

        List.of("mark.two", "mark.digit.9", "mark.clear").forEach(this::click);
        assertThat(scene().pairs().cells()).containsExactly(A, B);
        assertThat(scene().highlights().digit()).isEqualTo(9);
        assertThat(position().marks().isEmpty()).isTrue();
    }

    @Test
    void theKeysAloneMarkAndAllOfItIsReadOutAfterARestart() {
        press("M", "1", "2", "shift M", "Q", "1", "J", "1", "9", "RIGHT", "5");
        assertThat(words("notice")).isEqualTo("There is no candidate 5 here.");
        press("9", "ESCAPE", "T", "G", "shift G", "ctrl DELETE");
        assertThat(position().marked()).isEmpty();
        press("ctrl Z");
        quit();
        start();

        assertThat(scene().highlights().digit()).isEqualTo(2);
        assertThat(onEdt(() -> board().describe(CellSet.of(A))))
                .isEqualTo("Row 1, column 1, empty, notes 1 9, colour yellow and blue, two candidates, 1 is blue, "
                        + "1 has a strong link to 9 in r1c1, 9 has a strong link to 1 in r1c1, "
                        + "9 has a weak link to 9 in r1c2");
    }

    /** The notes 1 and 9 lie on the cell's diagonal. */
    private Point place(Candidate candidate) {
        BoardPanel board = board();
        Rectangle box = onEdt(() -> board.cellBounds(candidate.cell()));
        int along = box.width * (candidate.digit() == 1 ? 1 : 4) / 5;
        return new Point(box.x + along, box.y + along);
    }
}
