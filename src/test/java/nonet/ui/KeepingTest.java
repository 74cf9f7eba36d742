package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import nonet.FullDisk;
import nonet.game.Position;
import nonet.ui.model.Setting;
import nonet.ui.theme.Theme;
import org.junit.jupiter.api.Test;

class KeepingTest extends WindowTest {
    private static final String DAILY = "daily-2026-12-25";

    @Test
    void aDailyPuzzleWonOnAFullDiskIsSavedOnceThereIsRoom() throws IOException {
        menu("menu.daily");
        await(() -> onEdt(() -> app.services().session().game().id()).equals(DAILY));
        try (FullDisk full = fill("statistics.json", "games/" + DAILY + ".json", "finished/" + DAILY + ".json")) {
            win();
            awaitWords("notice", "Nothing can be saved");
            quit();
            awaitWords("question", "could not be saved");
            click("quit.again");
            awaitWords("question", "could not be saved");
        }
        click("quit.again");
        await(() -> !app.window().isDisplayable());
        start();
        assertThat(app.store().statistics().join().solvedDaily(calendar.toLocalDate()))
                .isTrue();
    }

    @Test
    void thePlayerMayStayAndIsToldWhenSavingWorksAgain() throws IOException {
        try (FullDisk full = fill("settings.json")) {
            set(Setting.THEME, Theme.DARK);
            quit();
            click("quit.stay");
        }
        assertThat(app.store().flush().join()).isEmpty();
        awaitWords("notice", "everything is saved");
        assertThat(words("notice")).doesNotContain("Nothing can be saved");
    }

    @Test
    void aSecondCopyThatIsOnlyOpenedDoesNotChangeWhichGameComesBack() {
        press("4");
        Position left = position();
        app.store().flush().join();
        App first = app;
        start();
        quit();
        app = first;
        quit();
        start();
        assertThat(position()).isEqualTo(left);
        assertThat(app.store().unfinished().join()).hasSize(1);
    }

    private FullDisk fill(String... names) throws IOException {
        app.store().flush().join();
        return new FullDisk(folder.resolve("data"), names);
    }
}
