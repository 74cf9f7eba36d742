package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.WindowEvent;
import java.util.concurrent.TimeUnit;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.generate.Puzzle;
import nonet.engine.logic.Difficulty;
import nonet.game.Kind;
import org.junit.jupiter.api.Test;

class ClockTest extends WindowTest {
    @Test
    void aNightWithTheLidClosedAddsNothingToTheGameOrItsResult() {
        play(Puzzle.of(Samples.EASY.solution().with(Cell.of(0), 0)).orElseThrow());
        pass(20_000);
        now.addAndGet(TimeUnit.HOURS.toMillis(9));
        pass(11_000);
        press("" + Samples.EASY.solution().get(Cell.of(0)));
        assertThat(app.store()
                        .statistics()
                        .join()
                        .at(Kind.classic(Difficulty.EASY))
                        .best())
                .hasValue(30_000);
    }

    @Test
    void itStandsStillWhileTheDesktopIsLocked() {
        await(() -> desktop != null);
        desktop.accept(true);
        pass(60_000);
        desktop.accept(false);
        pass(2000);
        assertThat(clock()).isEqualTo(2000);
    }

    @Test
    void itStandsStillBehindADialogAndIfAskedBehindOtherWindows() {
        dispatch(WindowEvent.WINDOW_DEACTIVATED);
        pass(1000);
        menu("menu.settings");
        click("settings.stop-unfocused");
        pass(60_000);
        click("close");
        dispatch(WindowEvent.WINDOW_ACTIVATED);
        pass(2000);
        dispatch(WindowEvent.WINDOW_DEACTIVATED);
        pass(60_000);
        assertThat(clock()).isEqualTo(3000);
    }

    @Test
    void theDesktopIsAskedForItsLookWhenThePlayerComesBackFromAnotherProgram() {

        int before = themeQuestions.get();
        dispatch(WindowEvent.WINDOW_ACTIVATED);
        await(() -> themeQuestions.get() > before);
    }

    @Test
    void loggingOffSavesTheClock() {
        enterByMouse(blanks().get(0), puzzle().solution().get(blanks().get(0)));
        pass(7_000);
        long shown = clock();
        String id = onEdt(() -> app.services().session().game().id());
        app.shutDown();
        assertThat(folder.resolve("data/games/" + id + ".json"))
                .content()
                .containsPattern("\"millis\" *: *" + shown + "\\b");
    }
}
