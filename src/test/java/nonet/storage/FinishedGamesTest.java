package nonet.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nonet.Samples;
import nonet.game.GameRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FinishedGamesTest {
    @TempDir
    Path folder;

    @Test
    void theOldestGameMakesRoom() throws IOException {
        FinishedGames games = new FinishedGames(new GameFiles(folder, problem -> {}), 2);
        for (int index = 0; index < 3; index++) {
            games.add(Samples.won(GameRecord.fresh("g" + index, Samples.EASY, null))
                    .toRecord());
            games.flush(new Attempts(), id -> {});
            for (String ending : List.of(".json", ".json.bak")) {
                Files.setLastModifiedTime(
                        folder.resolve("g" + index + ending),
                        java.nio.file.attribute.FileTime.fromMillis(10_000L * (index + 1)));
            }
        }
        assertThat(games.ids()).containsExactlyInAnyOrder("g1", "g2");
    }
}
