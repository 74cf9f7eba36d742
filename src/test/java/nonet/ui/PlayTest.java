package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Difficulty;
import nonet.game.Kind;
import nonet.game.Position;
import nonet.game.Timing;
import nonet.progress.Daily;
import nonet.ui.model.Setting;
import org.junit.jupiter.api.Test;

class PlayTest extends WindowTest {
    @Test
    void aWholeGameByKeyboard() {
        window.requireTitle("Nonet Sudoku");
        press("F10", "DOWN", "RIGHT", "DOWN", "DOWN", "ENTER");
        await(() -> puzzle().difficulty() == Difficulty.HARD);
        Puzzle puzzle = puzzle();

        press("ctrl HOME");
        for (Cell cell : Cell.CLASSIC) {
            press("" + puzzle.solution().get(cell), "RIGHT");
            if (cell.column() == 8) {
                press("S");
            }
        }

        awaitWords("won.title", "Solved!");
        assertThat(app.store()
                        .statistics()
                        .join()
                        .at(Kind.classic(Difficulty.HARD))
                        .won())
                .isOne();
        assertThat(app.store().unfinished().join()).isEmpty();
    }

    @Test
    void aWholeGameByMouse() {
        menu("menu.level.medium");
        await(() -> puzzle().difficulty() == Difficulty.MEDIUM);
        pass(247_000);

        for (Cell cell : blanks()) {
            click(cell);
            click("key." + puzzle().solution().get(cell));
        }

        awaitWords("won.time", "4:07");
        assertThat(words("won.standing")).isEqualTo("Your first win at this level!");
        click("won.again");
        await(() -> !blanks().isEmpty());
    }

    @Test
    void undoRedoEraseAndRestartWorkByKeyAndByButton() {
        Position start = position();
        Cell cell = blanks().get(0);
        press("4", "ctrl Z");
        assertThat(position()).isEqualTo(start);
        press("ctrl shift Z");
        assertThat(position().digit(cell)).isEqualTo(4);
        click("tool.erase");
        assertThat(position()).isEqualTo(start);
        click("tool.undo");
        menu("menu.restart");
        assertThat(position()).isEqualTo(start);
        press("ctrl Z", "ctrl Z", "ctrl Y");
        assertThat(position().digit(cell)).isEqualTo(4);
    }

    @Test
    void pausingHidesTheBoardAndStopsTheClockAsMinimisingDoes() {
        Position start = position();
        pass(5000);
        press("P", "4");
        pass(60_000);
        assertThat(scene().position().grid()).isEqualTo(Grid.EMPTY);
        press("P");
        assertThat(scene().position()).isEqualTo(start);

        for (int event : List.of(WindowEvent.WINDOW_ICONIFIED, WindowEvent.WINDOW_DEICONIFIED)) {
            dispatch(event);
            pass(event == WindowEvent.WINDOW_ICONIFIED ? 60_000 : 2000);
        }
        awaitWords("clock", "0:07");
    }

    @Test
    void theSolutionShowsWithoutDisturbingEntriesAndCountsAsHelp() {
        press("4");
        Position mine = position();
        press("ctrl ENTER");
        click("solution.no");
        assertThat(onEdt(() -> app.services().session().game().hints())).isZero();
        menu("menu.solution");
        click("solution.yes");
        assertThat(scene().highlights().solution()).isEqualTo(puzzle().solution());
        click("solution.hide");

        assertThat(scene().highlights().solution()).isEqualTo(Grid.EMPTY);
        assertThat(position()).isEqualTo(mine);
        assertThat(onEdt(() -> app.services().session().game().timing())).isEqualTo(Timing.HELPED);
    }

    @Test
    void theSettingsDecideWhatIsMarkedWrong() {
        Cell cell = blanks().get(0);
        press("" + position().grid().seenFrom(cell).first());
        assertThat(scene().highlights().mistakes()).containsExactly(cell);
        assertThat(words("play.tally")).isEqualTo("1 mistake · no hints");
        click("play.show-mistakes");
        assertThat(words("play.tally")).isEqualTo("No hints");
        assertThat(scene().highlights().conflicts()).contains(cell);
        assertThat(scene().highlights().mistakes()).isEmpty();

        menu("menu.settings");
        click("settings.mistakes");
        assertThat(scene().highlights().mistakes()).containsExactly(cell);
        click("settings.nothing");
        click("settings.show-clock");
        click("close");
        assertThat(scene().highlights().conflicts()).isEmpty();
        assertThat(isShowing("clock")).isFalse();
    }

    @Test
    void theNextStartResumesWithHistoryClockAndLanguage() {
        press("4", "ctrl shift 2", "F", "ctrl Z");
        pass(9000);
        click("gear");
        choose("settings.language", Setting.LanguageChoice.RUSSIAN.ordinal());
        awaitWords("settings.sounds", "Звуки");
        click("close");
        Position left = position();
        quit();
        start();

        assertThat(position()).isEqualTo(left);
        assertThat(words("clock")).isEqualTo("0:09");
        assertThat(words("level")).isEqualTo("Лёгкий");
        press("ctrl Y");
        assertThat(position().notes(blanks().get(0))).isNotEmpty();
    }

    @Test
    void anUnfinishedGameIsKeptAndCanBeContinued() {
        press("4");
        Position left = position();
        menu("menu.daily");
        await(() -> puzzle().equals(Daily.game(LocalDate.of(2026, 12, 25), Daily.level(LocalDate.of(2026, 12, 25)))
                .puzzle()));

        menu("menu.continue");
        dialog("continue.title").list().requireItemCount(1);
        click("continue.open");
        await(() -> position().equals(left));
    }

    @Test
    void aDamagedSaveIsReportedAndPlayGoesOn() throws IOException {
        press("4");
        Position left = position();
        String id = onEdt(() -> app.services().session().game().id());
        quit();
        Files.writeString(folder.resolve("data/games/" + id + ".json"), "{");
        start();

        awaitWords("notice", "kept aside");
        assertThat(position()).isEqualTo(left);
    }

    @Test
    void anUnexpectedErrorIsShownAndLogged() throws IOException {
        app.failed(new IllegalStateException("out of luck"));

        awaitWords("notice", "out of luck");
        app.store().flush().join();
        assertThat(Files.readString(folder.resolve("data/errors.log"))).contains("out of luck", "PlayTest");
    }

    @Test
    void aCustomPuzzleHasTheGivensAskedForAndASearchCanBeCancelled() {
        menu("menu.custom");
        choose("custom.givens", 1);
        click("custom.create");
        awaitWords("custom.status", "Searching");
        click("custom.cancel");
        choose("custom.givens", 12);
        click("custom.create");

        await(() -> puzzle().givenCount() == 28);
    }
}
