package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.logic.Difficulty;
import nonet.game.Kind;
import nonet.game.Origin;
import nonet.game.Position;
import nonet.game.Timing;
import nonet.progress.Result;
import nonet.progress.Statistics;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class RecordsWindowTest extends WindowTest {
    private static final Kind EASY = Kind.classic(Difficulty.EASY);

    @Test
    void aPastedEndgameIsSolvedButSetsNoTimeAndASavedGameIsNoLoss() {
        winIn(90_000);
        play(Samples.EASY);
        press("F");
        Puzzle endgame = Puzzle.of(Samples.EASY.solution().without(CellSet.of(Cell.of(0))))
                .orElseThrow();
        GuiActionRunner.execute(() -> app.services().games().start(endgame, Origin.IMPORTED));
        pass(3000);
        win();
        awaitWords("won.standing", "Your own puzzle");

        menu("menu.statistics");

        awaitWords("progress.solved", "2");
        assertThat(words("progress.rate")).contains("100%");
        assertThat(window.table("statistics").contents()[0]).containsExactly("Easy", "2", "100%", "1:30", "1:30");
    }

    @Test
    void aResultIsDeletedAndAllAreResetWithAWayBack() {
        winIn(90_000);
        winIn(30_000);
        menu("menu.statistics");
        awaitWords("progress.solved", "2");

        click("progress.past");
        for (List<String> wayBack :
                List.of(List.of("past.undo"), List.of("progress.reset", "progress.restore.deleted"))) {
            click("past.delete");
            await(() -> statistics().at(EASY).best().orElseThrow() == 90_000);
            wayBack.forEach(this::click);
            await(() -> statistics().at(EASY).best().orElseThrow() == 30_000);
        }

        click("progress.reset");
        click("progress.reset.all");
        awaitWords("progress.solved", "0");
        quit();
        start();
        menu("menu.statistics");
        await(() -> statistics().removedWins(Result.Status.RESET) == 2);
        click("progress.reset");
        click("progress.restore.reset");
        awaitWords("progress.solved", "2");
    }

    @Test
    void aDailyWhoseResultWasRemovedCountsAgainButSetsNoTime() {
        for (int round = 0; round < 2; round++) {
            menu("menu.daily");
            await(() -> onEdt(() -> !app.services().session().game().isWon()
                    && app.services().session().game().daily().isPresent()));
            win();
            await(() -> statistics().won() == 1);
            GuiActionRunner.execute(app.services().records()::resetResults);
            await(() -> statistics().won() == 0);
        }
        GuiActionRunner.execute(() -> app.services().records().bringBack(Result.Status.RESET));

        await(() -> statistics().won() == 2);
        assertThat(statistics().wins()).map(Result::timing).containsExactly(Timing.FAIR, Timing.REPLAYED);
    }

    @Test
    void tryingDigitsUntilOneIsAcceptedSetsNoTime() {
        winIn(90_000);
        play(Samples.EASY);
        Cell cell = blanks().get(0);
        int right = puzzle().solution().get(cell);
        press("" + (right % 9 + 1), "" + ((right + 1) % 9 + 1), "" + right);
        win();

        awaitWords("won.standing", "A wrong digit was shown");
    }

    @Test
    void aRestartSaysSoAndItsUndoBringsBackBoardAndClock() {
        press("F");
        pass(61_000);
        Position before = position();

        menu("menu.restart");
        awaitWords("notice", "Undo brings your board");
        assertThat(words("clock")).isEqualTo("0:00");

        click("restart.undo");
        assertThat(position()).isEqualTo(before);
        assertThat(words("clock")).isEqualTo("1:01");
    }

    private void winIn(long millis) {
        play(Samples.EASY);
        pass(millis);
        win();
    }

    private Statistics statistics() {
        return onEdt(app.services().records()::statistics);
    }
}
