package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.accessibility.AccessibleContext;
import javax.swing.JButton;
import nonet.Mixes;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Combination;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Sum;
import nonet.engine.logic.Difficulty;
import nonet.engine.rule.Clue;
import nonet.engine.rule.RuleType;
import nonet.game.Kind;
import nonet.game.Position;
import nonet.progress.Statistics;
import nonet.ui.board.Keypad;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;

class OtherBoardsWindowTest extends WindowTest {
    @Test
    void aCombinationIsCrossedOffByAClickSavedAndUndone() {
        play(Generator.generate(Preset.KILLER, Difficulty.MEDIUM, 1));
        Sum cage = puzzle().givens().rules().sums().stream()
                .filter(each -> each.combinations().size() > 1)
                .findFirst()
                .orElseThrow();
        Combination first = new Combination(cage.cells(), cage.combinations().get(0));
        click(cage.cells().first());
        click("combination." + first.digits());
        quit();
        start();

        assertThat(position().crossedOff()).containsExactly(first);
        press("ctrl Z");
        assertThat(position().crossedOff()).isEmpty();
    }

    @Test
    void aKillerIsChosenOnHomePlayedAcrossARestartAndWon() {
        click("home");
        click("home.killer");
        assertThat(words("home.rule")).contains("cage");
        assertThat(isShowing("home.extreme")).isFalse();
        click("home.easy");
        await(() -> preset() == Preset.KILLER && isShowing("board"));
        Puzzle puzzle = puzzle();
        List<Sum> cages = puzzle.givens().rules().sums();
        click(cages.get(0).cells().first());
        assertThat(words("cage.line")).startsWith(cages.get(0).total() + " in ");
        holding(KeyEvent.VK_CONTROL, () -> click(cages.get(1).cells().first()));
        assertThat(words("cage.lines"))
                .endsWith("add up to " + (cages.get(0).total() + cages.get(1).total()) + ".");

        Cell first = blanks().get(0);
        enterByMouse(first, puzzle.solution().get(first));
        quit();
        start();
        click("tool.undo");
        assertThat(position()).isEqualTo(Position.start(puzzle.givens()));
        solve(blanks().subList(6, blanks().size()));
        blanks().forEach(cell -> enterByMouse(cell, puzzle.solution().get(cell)));

        awaitWords("won.title", "Solved");
        Statistics statistics = app.store().statistics().join();
        assertThat(statistics.at(new Kind(Preset.KILLER, Difficulty.EASY)).won())
                .isOne();
        assertThat(statistics.at(Kind.classic(Difficulty.EASY)).won()).isZero();
        click("won.review");
        awaitWords("review.title", "Solved in");
        assertThat(scene().design()).isEqualTo(puzzle.givens().rules().design());
        menu("menu.statistics");
        awaitWords("progress.solved", "1");
        assertThat(List.of(window.table("statistics").contents()))
                .anySatisfy(row -> assertThat(row).startsWith("Killer · Easy", "1", "100%"));
    }

    @Test
    void aSixBySixIsChosenFromTheMenuAndWonWithItsOwnKeys() {
        menu("new.6x6.medium");
        await(() -> preset() == Preset.SIX_BY_SIX);
        Grid solution = puzzle().solution();
        AccessibleContext table = board().getAccessibleContext();

        assertThat(words("level")).isEqualTo("6×6 · Medium");
        assertThat(List.of(isShowing("key.6"), isShowing("key.7"))).containsExactly(true, false);
        assertThat(onEdt(table::getAccessibleName)).contains("1 to 6");
        assertThat(onEdt(() ->
                        table.getAccessibleChild(35).getAccessibleContext().getAccessibleName()))
                .startsWith("Row 6, column 6");
        focusBoard();
        press("7");
        assertThat(position()).isEqualTo(Position.start(puzzle().givens()));
        blanks().forEach(cell -> enterByMouse(cell, solution.get(cell)));

        awaitWords("won.title", "Solved");
        click("won.again");
        await(() -> !puzzle().solution().equals(solution));
        assertThat(Kind.of(puzzle())).isEqualTo(new Kind(Preset.SIX_BY_SIX, Difficulty.MEDIUM));
    }

    @Test
    void aCageIsDrawnWithTheMouseDescribedAndKept() {
        menu("menu.editor");
        click("editor.board");
        click("pick.killer");
        drag(board(), MouseButton.LEFT_BUTTON, centre(Cell.at(0, 0)), centre(Cell.at(0, 1)), centre(Cell.at(1, 1)));
        awaitWords("editor.verdict", "has no sum");
        click("sum.15");
        awaitWords("editor.verdict", "Several solutions");
        quit();
        start();
        menu("menu.editor");

        assertThat(scene().design().drawn(RuleType.CAGE))
                .containsExactly(new Clue(RuleType.CAGE, CellSet.of(Cell.at(0, 0), Cell.at(0, 1), Cell.at(1, 1)), 15));
        assertThat(onEdt(() -> board().describe(CellSet.of(Cell.of(0))))).contains("cage of 15 with r1c2 and r2c2");
    }

    @Test
    void aFormThatCannotHoldTheRulesRefusesThePuzzle() {
        play(Samples.of(Preset.JIGSAW, 0));
        menu("format.name.link");

        awaitWords("notice", "cannot hold");
    }

    private Preset preset() {
        return Preset.of(puzzle().givens().rules());
    }

    @Test
    void aBoardWithOneLevelHasOneButtonAndItsFirstWinIsPraisedWhateverTheHelp() {
        click("home");
        click("home.4x4");
        click("home.play-board");
        await(() -> preset() == Preset.FOUR_BY_FOUR && isShowing("board"));
        click(blanks().get(0));
        click("play.reveal");
        blanks().forEach(cell -> enterByMouse(cell, puzzle().solution().get(cell)));

        awaitWords("won.standing", "Your first win");
        assertThat(isShowing("chart")).isFalse();
    }

    @Test
    void aSixteenBySixteenTakesTwoFiguresOrLettersAndNotesFromItsPad() {
        menu("new.16x16.easy");
        await(() -> preset() == Preset.SIXTEEN_BY_SIXTEEN);
        List<Cell> blanks = blanks();
        Cell twelve = blanks.stream()
                .filter(cell -> puzzle().solution().get(cell) == 12)
                .findFirst()
                .orElseThrow();
        Cell last = blanks.get(blanks.size() - 1);

        click(twelve);
        press("1", "2");
        assertThat(position().digit(twelve)).isEqualTo(12);
        assertThat(onEdt(() -> app.services().session().game().mistakes())).isZero();
        press("1");
        drag(board(), MouseButton.RIGHT_BUTTON, centre(last));
        assertThat(position().digit(twelve)).isOne();
        Component key = robot.finder().findByName(robot.finder().findByName("note-pad", Keypad.class), "key.15");
        drag(key, MouseButton.LEFT_BUTTON, new Point(8, 8));
        await(() -> ((JButton) key).isSelected());
        press("ESCAPE");
        menu("menu.letters");
        focusBoard();
        press("N", "B");
        quit();
        start();

        assertThat(position().notes(last)).containsExactly(11, 15);
        assertThat(onEdt(() -> board().describe(CellSet.of(last))))
                .startsWith("Row 16")
                .endsWith("notes B F");
    }

    @Test
    void aMixIsSetInTheEditorPlayedAndCountedApart() {
        Grid givens = Mixes.puzzle(8, false, List.of(RuleType.RISING_DIAGONAL, RuleType.ANTI_KING), 30, new Random(1));
        menu("menu.editor");
        Stream.of("editor.board", "pick.8x8").forEach(this::click);
        for (String rule : List.of("clue.rising-diagonal", "clue.anti-king")) {
            Stream.of("editor.board", "editor.rules", "editor.rules.board", rule)
                    .forEach(this::click);
        }
        click(Cell.of(0));
        press(givens.digits().replace('.', '0').split(""));
        awaitWords("editor.verdict", "One solution");
        click("editor.play");

        await(() -> puzzle().givens().equals(givens));
        awaitWords("play.rules", "touch at a corner");
        win();
        awaitWords("won.title", "Solved");
        assertThat(app.store().statistics().join().hasWon(Preset.OTHER)).isTrue();
        click("won.again");
        await(() -> preset() == Preset.CLASSIC);
    }

    @Test
    void aChildIsToldHowToPlayForgivenAShakyClickAndLedToALargerBoard() {
        play(Samples.of(Preset.FOUR_BY_FOUR, 0));
        assertThat(words("play.rules")).contains("1 to 4", "Click a cell, then a digit.");

        Point left = centre(Cell.at(0, 0));
        int cell = centre(Cell.at(0, 1)).x - left.x;
        drag(
                board(),
                MouseButton.LEFT_BUTTON,
                new Point(left.x + cell * 4 / 10, left.y),
                new Point(left.x + cell * 7 / 10, left.y));
        assertThat(scene().highlights().selected()).isEqualTo(CellSet.of(Cell.at(0, 0)));

        win();
        await(() -> isShowing("won.step-up"));
        click("won.step-up");
        await(() -> puzzle().givens().rules().size() == 6);
    }
}
