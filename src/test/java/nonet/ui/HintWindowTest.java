package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.UIManager;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.logic.Logic;
import nonet.engine.logic.SolvePath;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.game.Event;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.Origin;
import nonet.game.Position;
import nonet.render.Overlay;
import nonet.ui.model.Setting;
import nonet.ui.theme.Theme;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class HintWindowTest extends WindowTest {
    @Test
    void aHintUnfoldsInThreeStagesAndAppliesAsOneMove() {
        Position start = position();
        click(puzzle().givens().filled().first());
        press("H");
        awaitWords("hint.title", "Where to look");
        assertThat(scene().overlay().shaded()).hasSize(9);
        press("H");
        assertThat(words("hint.title")).isEqualTo("A closer look");
        assertThat(scene().overlay().badges()).isEmpty();
        click("hint.main");
        Candidate shown = scene().overlay().badges().get(0).candidate();
        assertThat(words("conclusion")).isEqualTo("So " + shown.digit() + " goes in this cell.");
        assertThat(words("hint.learn")).isEqualTo("Technique: Hidden single in a box");
        assertThat(onEdt(() -> window.textBox("explanation")
                        .target()
                        .getAccessibleContext()
                        .getAccessibleDescription()))
                .contains(shown.cell().toString());

        press("ENTER");
        assertThat(position().digit(shown.cell())).isEqualTo(puzzle().solution().get(shown.cell()));
        assertThat(isShowing("hint.title")).isFalse();
        press("ctrl Z");
        assertThat(position()).isEqualTo(start);
    }

    @Test
    void theDigitThatAHintNamesCanBeClickedIn() {
        Cell earlier = blanks().get(0);
        enterByMouse(earlier, puzzle().solution().get(earlier));
        click("tool.hint");
        awaitWords("hint.title", "Where to look");
        Stream.of("hint.main", "hint.main").forEach(this::click);
        Candidate shown = scene().overlay().badges().get(0).candidate();
        click("key." + shown.digit());

        assertThat(position().digit(shown.cell())).isEqualTo(shown.digit());
        assertThat(position().digit(earlier)).isEqualTo(puzzle().solution().get(earlier));
    }

    @Test
    void twoClicksGiveADigitWhoseReasonStaysInView() {
        int left = blanks().size();
        click("tool.hint");
        click("hint.answer");

        assertThat(blanks()).hasSize(left - 1);
        assertThat(words("conclusion")).endsWith("goes in this cell.");
        assertThat(scene().overlay().badges()).noneMatch(badge -> badge.role() == Overlay.Role.PLACED);
        click("hint.main");
        awaitWords("hint.title", "Where to look");
        assertThat(blanks()).hasSize(left - 1);
    }

    @Test
    void aMistakeIsReportedFirstAndCanBeShownOrUndone() {
        Position start = position();
        Cell cell = blanks().get(0);
        press("K");
        awaitWords("notice", "Everything so far is right");
        press("" + (puzzle().solution().get(cell) % 9 + 1), "F", "H");
        awaitWords("explanation", "One of your digits is wrong");
        // The board showed all of this already, so it is no hint.
        assertThat(scene().overlay().framed()).containsExactly(cell);
        assertThat(onEdt(() -> app.services().session().game().hints())).isZero();
        click("hint.close");
        click("play.show-mistakes");
        press("H");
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
        click("play.show-mistakes");
        GuiActionRunner.execute(() -> {
            app.services().hints().advance();
            app.services().session().pen().write(Mode.DIGIT, wrong);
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
        awaitWords("conclusion", "goes in this cell");
        press("ESCAPE");
        set(Setting.THEME, Theme.DARK);
        press("H");
        awaitWords("hint.title", "Where");

        assertThat(onEdt(window.label("hint.title").target()::getForeground))
                .isEqualTo(onEdt(() -> UIManager.getColor("Board.given")));
    }

    @Test
    void aProofIsSteppedThroughAndItsBranchesOpen() {
        SolvePath path = Logic.solve(Samples.NEEDS_TRIAL);
        Candidates stuck =
                path.before(path.steps().stream().map(Step::technique).toList().indexOf(Technique.TRIAL));
        List<Move> moves = new ArrayList<>(Move.entries(stuck.grid().without(Samples.NEEDS_TRIAL.filled())));
        stuck.grid().cellsWith(0).forEach(cell -> moves.add(new Move.Annotate(cell, stuck.get(cell), DigitSet.NONE)));
        GuiActionRunner.execute(() ->
                app.services().games().start(Puzzle.of(Samples.NEEDS_TRIAL).orElseThrow(), Origin.IMPORTED, moves));
        press("H", "H", "H");
        awaitWords("hint.title", "Trial");
        while (!isShowing("link.open")) {
            press("PAGE_DOWN");
        }
        int closed = words("explanation").length();
        assertThat(scene().overlay().framed()).hasSize(2);
        click("link.open");
        assertThat(words("explanation").length()).isGreaterThan(closed);
        press("PAGE_DOWN", "shift PAGE_DOWN", "PAGE_DOWN");

        assertThat(words("explanation")).hasSize(closed);
        assertThat(scene().overlay().framed()).hasSize(1);
        assertThat(scene().overlay().badges()).anyMatch(badge -> badge.role() == Overlay.Role.REMOVED);
    }
}
