package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import javax.swing.UIManager;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.game.Event;
import nonet.game.Mode;
import nonet.game.Position;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class HintWindowTest extends WindowTest {
    @Test
    void aHintUnfoldsInThreeStagesAndAppliesAsOneMove() {
        Position start = position();
        press("H");
        awaitWords("hint.title", "Where to look");
        assertThat(scene().overlay().shaded()).hasSize(9);
        press("H");
        assertThat(words("hint.title")).isEqualTo("Hidden single in a box");
        assertThat(scene().overlay().badges()).isEmpty();
        click("hint.main");
        Candidate shown = scene().overlay().badges().get(0).candidate();
        assertThat(words("conclusion"))
                .isEqualTo("So " + shown.digit() + " goes in row "
                        + (shown.cell().row() + 1) + ", column " + (shown.cell().column() + 1) + ".");

        press("ENTER");
        assertThat(position().digit(shown.cell())).isEqualTo(puzzle().solution().get(shown.cell()));
        assertThat(isShowing("hint.title")).isFalse();
        press("ctrl Z");
        assertThat(position()).isEqualTo(start);
    }

    @Test
    void aMistakeIsReportedFirstAndCanBeShownOrUndone() {
        Position start = position();
        Cell cell = blanks().get(0);
        press("K");
        awaitWords("notice", "Everything so far is right");
        press("" + (puzzle().solution().get(cell) % 9 + 1), "F", "H");
        awaitWords("explanation", "One of your digits is wrong");
        assertThat(scene().overlay().framed()).isEmpty();
        click("hint.main");
        assertThat(scene().overlay().framed()).containsExactly(cell);

        click("hint.go-back");
        assertThat(position()).isEqualTo(start);
    }

    @Test
    void aHintForAPositionThatIsGoneIsDropped() {
        Cell cell = blanks().get(0);
        int wrong = puzzle().solution().get(cell) % 9 + 1;
        GuiActionRunner.execute(() -> {
            app.services().hints().advance();
            app.services().session().write(Mode.DIGIT, wrong);
        });
        press("H");

        awaitWords("hint.title", "mistake");
        assertThat(onEdt(() -> app.services().session().game().toRecord().events()))
                .filteredOn(Event::isHelp)
                .hasSize(1);
    }

    @Test
    void quickPressesCountAndTheCardFollowsTheTheme() {
        GuiActionRunner.execute(() ->
                IntStream.range(0, 3).forEach(press -> app.services().hints().advance()));
        awaitWords("conclusion", "goes in row");
        press("ESCAPE");
        menu("theme.dark");
        press("H");
        awaitWords("hint.title", "Where");

        assertThat(onEdt(window.label("hint.title").target()::getForeground))
                .isEqualTo(onEdt(() -> UIManager.getColor("Board.given")));
    }
}
