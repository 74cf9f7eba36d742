package nonet.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import nonet.FullDisk;
import nonet.Samples;
import nonet.engine.logic.Technique;
import nonet.game.GameRecord;
import nonet.learn.Course.Score;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FullDiskTest {
    private static final LocalDate DAY = LocalDate.of(2026, 12, 25);
    private static final GameRecord DAILY = GameRecord.fresh("daily", Samples.EASY, DAY);
    private static final GameRecord OTHER = Samples.randomGame("other", 1, 9).toRecord();

    private final List<Problem> problems = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    static Stream<String> files() {
        return Stream.of("settings.json", "statistics.json", "practice.json", "games/other.json", "finished/daily.json")
                .flatMap(name -> Stream.of(name, name + ".bak"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void aSaveThatFailedIsMadeOnceOnClosing(String name) throws IOException {
        try (Store store = open();
                FullDisk full = new FullDisk(folder, name)) {
            store.saveSetting("theme", "dark");
            store.saveAnswer(Technique.X_WING, true);
            store.save(OTHER);
            store.finish(Samples.won(DAILY), DAY);
            assertThat(store.flush().join()).isPresent();
            assertThat(store.flush().join()).isPresent();
            assertHasEverything(store);
        }
        assertThat(problems).map(Problem::kind).containsExactly(Problem.Kind.UNUSABLE, Problem.Kind.USABLE_AGAIN);
        try (Store store = open()) {
            assertHasEverything(store);
        }
        String main = name.replace(".bak", "");
        assertThat(folder.resolve(main)).hasSameBinaryContentAs(folder.resolve(main + ".bak"));
        assertThat(folder.resolve("games/daily.json")).doesNotExist();
    }

    @Test
    void aWinWhoseResultIsNeverWrittenIsFoundAtTheNextStart() throws IOException {
        try (FullDisk full = new FullDisk(folder, "statistics.json");
                Store store = open()) {
            store.finish(Samples.won(DAILY), DAY);
        }
        try (Store store = open()) {
            assertThat(store.unfinished().join()).isEmpty();
            assertThat(store.statistics().join().solvedDaily(DAY)).isTrue();
        }
    }

    @Test
    void ifNothingCanBeWrittenTheGameStaysAsItWasLastSaved() throws IOException {
        try (Store store = open()) {
            store.save(DAILY);
        }
        try (FullDisk full = new FullDisk(folder, "statistics.json", "games/daily.json", "finished/daily.json");
                Store store = open()) {
            store.finish(Samples.won(DAILY), DAY);
        }
        try (Store store = open()) {
            assertThat(store.claim("daily").join().game()).contains(DAILY);
        }
    }

    @Test
    void anErrorWaitsUntilTheLogCanBeWritten() throws IOException {
        Path log = Files.createDirectory(folder.resolve("errors.log"));
        try (Store store = open()) {
            store.log(Instant.EPOCH, new IllegalStateException("out of luck"));
            assertThat(store.flush().join()).isPresent();
            Files.delete(log);
        }
        assertThat(log).content().containsOnlyOnce("out of luck");
    }

    private static void assertHasEverything(Store store) {
        assertThat(store.settings().join()).containsEntry("theme", "dark");
        assertThat(store.scores().join()).containsEntry("x-wing", new Score(1, 1));
        assertThat(store.statistics().join().solvedDaily(DAY)).isTrue();
        assertThat(store.finishedGame("daily").join())
                .contains(Samples.won(DAILY).toRecord());
        assertThat(store.claim("other").join().game()).contains(OTHER);
    }

    private Store open() {
        return new Store(folder, problems::add);
    }
}
