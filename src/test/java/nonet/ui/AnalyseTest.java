package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.util.List;
import javax.swing.JList;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Generator;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Step;
import nonet.game.Position;
import nonet.game.Timing;
import nonet.render.Overlay;
import nonet.text.Shorthand;
import nonet.ui.model.Setting;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AnalyseTest extends WindowTest {
    @BeforeEach
    void showSolverTools() {
        set(Setting.SOLVER_TOOLS, true);
    }

    @Test
    void byMouseAStepIsFilteredChosenAppliedAndUndone() {
        Cell last = Cell.of(80);
        playLeaving(CellSet.of(Cell.of(0), Cell.of(40), last));
        Position start = position();
        int digit = puzzle().solution().get(last);
        menu("analyse.menu");
        awaitWords("analyse.status", "3 steps · ");
        click(last);
        click("analyse.digit." + digit);
        assertThat(words("analyse.status")).isEqualTo("1 of 3 shown");
        assertThat(scene().overlay().badges())
                .contains(new Overlay.Badge(new Candidate(last, digit), Overlay.Role.PLACED));

        click("analyse.apply");
        awaitWords("explanation", "No step places or removes");
        assertThat(position().digit(last)).isEqualTo(digit);
        assertThat(onEdt(() -> app.services().session().game().hints())).isEqualTo(1);
        click("analyse.cell");
        click("analyse.digit." + digit);
        awaitWords("analyse.status", "2 steps · ");
        click("analyse.undo");
        awaitWords("analyse.status", "3 steps · ");
        assertThat(position()).isEqualTo(start);
    }

    @Test
    void byKeysThePathLeadsToAChainThatIsSteppedThroughAndCopied() throws Exception {
        play(Generator.generate(Difficulty.EXTREME, 1));
        Position start = position();
        List<Step> steps = Logic.solve(start.givens()).steps();
        int place = (int) steps.stream()
                .takeWhile(step -> step.pattern().inferences().isEmpty())
                .count();
        Step chain = steps.get(place);
        press("ctrl shift E");
        click("solution.yes");
        awaitWords("analyse.status", steps.size() + " steps · the hardest");
        JList<?> list = robot.finder().findByName("analyse.list", JList.class);
        robot.focusAndWaitForFocusGain(list);

        steps.subList(0, place + 1).stream()
                .filter(step -> step.rating().tenths() >= Difficulty.EXPERT.lowestTenths())
                .forEach(hard -> press("N"));
        Overlay whole = scene().overlay();
        press("RIGHT", "LEFT", "PAGE_DOWN", "PAGE_DOWN", "ctrl shift C");
        assertThat(scene().overlay()).isNotEqualTo(whole);
        assertThat(onEdt(() -> list.getAccessibleContext()
                        .getAccessibleSelection()
                        .getAccessibleSelection(0)
                        .getAccessibleContext()
                        .getAccessibleName()))
                .startsWith("Step " + (place + 1) + ", hard: " + words("step.title"));
        assertThat((String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor))
                .startsWith("+--")
                .endsWith(" => " + new Shorthand(9).result(chain) + "\n");

        press("ctrl E");
        awaitWords("analyse.status", "At step " + (place + 1));
        press("ESCAPE");
        assertThat(scene().position()).isEqualTo(start);
        assertThat(onEdt(() -> app.services().session().game().hints())).isEqualTo(1);
    }

    @Test
    void aMistakeIsNamedAndTheLastStepWinsTheGame() {
        playLeaving(CellSet.of(Cell.of(0)));
        press("" + (puzzle().solution().get(Cell.of(0)) % 9 + 1), "ctrl E");
        awaitWords("notice", "You have a mistake in r1c1");
        awaitWords("step.title", "Last empty cell");
        press("ENTER");

        await(() -> isShowing("won.home"));
        assertThat(onEdt(() -> app.services().session().game().timing())).isEqualTo(Timing.HELPED);
    }
}
