package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Point;
import java.awt.datatransfer.StringSelection;
import java.util.stream.Stream;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.PuzzleLine;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Clue;
import nonet.engine.rule.RuleType;
import nonet.format.TextForm;
import nonet.game.Kind;
import nonet.game.Position;
import nonet.progress.Daily;
import nonet.ui.desktop.Clipboard;
import nonet.ui.model.Setting;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;

class VariantsWindowTest extends WindowTest {
    @Test
    void aBoardIsChosenInTheGalleryToldOnTheCardAndFirstOnHomeAfterwards() {
        Stream.of("home", "home.gallery", "gallery.kropki").forEach(this::click);
        await(() -> isShowing("home.kropki"));
        click("home.easy");
        await(() -> Preset.of(scene().design()) == Preset.KROPKI);
        awaitWords("play.rules", "white dot");

        Clue dot = scene().design().drawn(RuleType.BLACK_DOT).stream()
                .filter(each -> !each.area().minus(puzzle().givens().filled()).isEmpty())
                .findFirst()
                .orElseThrow();
        Cell blank = dot.area().minus(puzzle().givens().filled()).first();
        enterByMouse(blank, 7);
        assertThat(scene().highlights().conflicts().contains(blank)).isTrue();
        assertThat(onEdt(() -> board().describe(CellSet.of(blank))))
                .contains("black dot with " + dot.area().without(blank).first());

        click("tool.undo");
        win();
        awaitWords("won.title", "Solved");
        click("home");
        await(() -> isShowing("home.kropki"));
        Component tile = robot.finder().findByName("home.kropki", true);
        await(() -> onEdt(() -> tile.getParent().getComponentZOrder(tile) == 0));
    }

    @Test
    void theVariantOfTheDayIsTakenUpAgainAndLeavesTheStreakAlone() {
        Stream.of("home", "daily.variant").forEach(this::click);
        await(() -> isShowing("board") && Kind.of(puzzle()).equals(Daily.variant(calendar.toLocalDate())));
        solve(blanks().subList(0, 1));
        Position begun = position();
        play(Samples.EASY);

        Stream.of("home", "daily.variant").forEach(this::click);
        await(() -> position().equals(begun));
        win();
        awaitWords("won.title", "Solved");
        assertThat(app.store().statistics().join().streak(calendar.toLocalDate()))
                .isZero();
    }

    @Test
    void aPuzzleIsSetByMouseAndKeysCompletedPlayedAndEditedAgain() {
        menu("menu.editor");
        Stream.of("editor.board", "pick.thermo").forEach(this::click);
        drag(board(), MouseButton.LEFT_BUTTON, centre(Cell.at(2, 2)), centre(Cell.at(1, 1)), centre(Cell.at(1, 0)));
        click(Cell.at(4, 4));
        press("shift PAGE_DOWN", "shift RIGHT", "ENTER");

        Stream.of("editor.board", "editor.rules", "editor.rules.margin", "clue.sandwich")
                .forEach(this::click);
        Point first = centre(Cell.at(8, 0));
        drag(board(), MouseButton.LEFT_BUTTON, new Point(2 * first.x - centre(Cell.at(8, 1)).x, first.y));
        Stream.of("figure.1", "figure.0").forEach(this::click);
        assertThat(new PuzzleLine(scene().design().keeping(clue -> !clue.isBlank()), Grid.EMPTY).toString())
                .endsWith(
                        ".:thermometer@r3c3r2c2r2c1:thermometer@r5c5r6c6r6c7:sandwich=10@r9c1r9c2r9c3r9c4r9c5r9c6r9c7r9c8r9c9");

        awaitWords("editor.verdict", "Several solutions");
        Stream.of("editor.more", "editor.possible").forEach(this::click);
        await(() -> scene().notes(Cell.at(2, 2)).equals(DigitSet.upTo(7)));
        Stream.of("editor.board", "pick.12x12").forEach(this::click);
        await(() -> scene().design().size() == 12);
        click("tool.undo");
        Stream.of("editor.more", "editor.complete").forEach(this::click);
        awaitWords("editor.verdict", "One solution");
        click("editor.play");
        await(() -> isShowing("play.rules"));
        Grid set = puzzle().givens();

        menu("menu.editor");
        assertThat(scene().position().givens().digits()).isEqualTo(set.digits());
        click("editor.clear");
        press("ESCAPE");
        menu("menu.edit-shown");
        await(() -> isShowing("editor.play") && Rules.of(scene().design()).equals(set.rules()));
        assertThat(app.services().settings().get(Setting.DRAFT_CANDIDATES)).isFalse();
    }

    @Test
    void aLinkThatIsPastedInTheEditorStaysThere() {
        Grid givens = Samples.of(Preset.ARROW, 0).givens();
        menu("menu.editor");
        Clipboard.copy(new StringSelection(TextForm.FPUZZLES_LINK.document(Position.start(givens))));
        press("ctrl V");

        awaitWords("editor.verdict", "One solution");
        assertThat(Rules.of(scene().design())).isEqualTo(givens.rules());
    }
}
