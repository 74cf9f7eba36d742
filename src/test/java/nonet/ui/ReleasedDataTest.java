package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nonet.engine.logic.Technique;
import nonet.format.TextForm;
import nonet.learn.Course.Score;
import nonet.ui.board.BoardLook;
import nonet.ui.model.Setting;
import org.junit.jupiter.api.Test;

class ReleasedDataTest extends WindowTest {
    @Test
    void whatTheReleaseStoredOpensWholeAndKeepsItsWayOfChecking() throws IOException {
        quit();
        Path data = folder.resolve("data");
        Files.move(data, folder.resolve("first start"));
        Files.createDirectories(data.resolve("games"));
        for (String name : List.of("games/sample.json", "settings.json", "statistics.json", "practice.json")) {
            Files.copy(Path.of("src/test/resources/saved-v1", name), data.resolve(name));
        }
        for (int run = 0; run < 2; run++) {
            // The second run reads what the first has saved in the present version.
            start();
            assertThat(TextForm.SDK.document(position()) + TextForm.SS.document(position()))
                    .isEqualTo(Files.readString(Path.of("src/test/resources/saved-v1/sample-position.txt")));
            assertThat(words("clock")).isEqualTo("2:46");
            assertThat(onEdt(() -> app.services().session().game().canRedo())).isTrue();
            assertThat(onEdt(() -> app.services().session().showsMistakes())).isFalse();
            assertThat(onEdt(() -> app.services().settings().get(Setting.CHECKING)))
                    .isEqualTo(Setting.Checking.CONFLICTS);
            assertThat(BoardLook.style().textures()).isTrue();
            click("home");
            awaitWords("daily.streak", "1 day");
            assertThat(onEdt(() -> app.services().records().course().score(Technique.X_WING)))
                    .isEqualTo(new Score(2, 1));
            quit();
        }
        assertThat(data.resolve("games/sample.json")).content().contains("\"version\":3");
    }
}
