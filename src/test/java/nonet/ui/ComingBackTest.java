package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.IntStream;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.game.Kind;
import nonet.game.Timing;
import nonet.progress.Daily;
import nonet.progress.Result;
import nonet.ui.model.Setting;
import nonet.ui.model.Sound;
import org.junit.jupiter.api.Test;

/** The daily puzzle, what it earns, sounds and the limit of mistakes. */
class ComingBackTest extends WindowTest {
    @Test
    void theLastDailyOfAMonthEarnsItsTrophyAndHomeShowsItDone() throws Exception {
        calendar = ZonedDateTime.parse("2026-12-31T12:00:00Z");
        LocalDate.of(2026, 12, 1)
                .datesUntil(calendar.toLocalDate())
                .forEach(day -> app.store()
                        .saveResult(new Result(
                                "d" + day,
                                Kind.classic(Daily.level(day)),
                                day,
                                true,
                                300_000,
                                Timing.FAIR,
                                day,
                                Result.Status.COUNTED,
                                "")));
        menu("menu.daily");
        await(() -> onEdt(() -> app.services().session().game().daily().isPresent()));
        pass(65_000);
        win();
        awaitWords("month.count", "31 of 31");
        assertThat(words("won.title")).isEqualTo("Daily puzzle solved!");
        assertThat(words("won.earned")).isEqualTo("Achievement: A full month");
        assertThat(words("won.streak")).isEqualTo("31");
        click("won.share");
        assertThat(Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor))
                .isEqualTo(
                        "Nonet Sudoku\nDaily puzzle, 31 December\nHard, solved in 1:05\nno mistakes · no hints\n31 days in a row");

        click("won.calendar");
        awaitWords("daily.done", "Done for today");
        assertThat(isShowing("daily.play")).isFalse();
        click("home.progress");
        await(() -> isShowing("trophy.2026-12"));

        play(Samples.EASY);
        win();
        awaitWords("won.streak", "5");
        assertThat(isShowing("month.count")).isFalse();
    }

    @Test
    void aDigitAHouseAndAWinEachHaveTheirSoundAndOneSwitchSilencesThem() {
        playLeaving(CellSet.of(Cell.at(0, 0), Cell.at(0, 1), Cell.at(1, 0), Cell.at(8, 8)));
        Grid solution = puzzle().solution();
        press("ctrl 1", "" + (solution.get(Cell.at(0, 0)) % 9 + 1));
        enterByMouse(Cell.at(8, 8), solution.get(Cell.at(8, 8)));
        set(Setting.SOUNDS, false);
        List.of(Cell.at(0, 0), Cell.at(0, 1)).forEach(cell -> enterByMouse(cell, solution.get(cell)));
        set(Setting.SOUNDS, true);
        win();
        assertThat(sounds).containsExactly(Sound.DIGIT, Sound.HOUSE, Sound.WIN);
    }

    @Test
    void atTheThirdMistakeTheGameWaitsAndMayGoOnWithNoBestTime() {
        set(Setting.MISTAKE_LIMIT, true);
        Cell cell = blanks().get(0);
        int right = puzzle().solution().get(cell);
        IntStream.rangeClosed(1, 2).forEach(step -> press("" + ((right + step - 1) % 9 + 1)));
        assertThat(words("play.tally")).startsWith("Mistakes: 2 of 3");
        press("" + ((right + 2) % 9 + 1), "" + right);
        assertThat(position().digit(cell)).isNotEqualTo(right);
        quit();
        start();
        click("limit.go-on");
        enterByMouse(cell, right);
        win();
        assertThat(app.store().statistics().join().wins()).map(Result::timing).containsExactly(Timing.OVER_LIMIT);
    }

    @Test
    void theClockOfASavedGameWaitsForTheFirstInput() {
        press("F");
        pass(5_000);
        quit();
        start();
        pass(60_000);
        assertThat(clock()).isEqualTo(5_000);
        press("RIGHT");
        pass(2_000);
        assertThat(clock()).isEqualTo(7_000);
    }

    @Test
    void aDefaultThatChangesWithTheLevelSaysSoOnceAndAChoiceStays() {
        play(Samples.EXPERT);
        awaitWords("notice", "From Hard on");
        play(Samples.EXPERT);
        assertThat(isShowing("notice")).isFalse();
        play(Samples.EASY);
        click("play.show-mistakes");
        pass(1_000);
        click("play.show-mistakes");
        play(Samples.EXPERT);
        assertThat(onEdt(() -> app.services().session().showsMistakes())).isTrue();
    }

    @Test
    void continueLeadsBackToTheOnlyGame() {
        Cell blank = blanks().get(0);
        enterByMouse(blank, puzzle().solution().get(blank));
        click("home");
        menu("menu.continue");

        await(() -> isShowing("play.left"));
    }
}
