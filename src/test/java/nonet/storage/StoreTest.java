package nonet.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import nonet.FullDisk;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Technique;
import nonet.format.PuzzleReader;
import nonet.format.TextForm;
import nonet.game.Event;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.game.Kind;
import nonet.game.Origin;
import nonet.game.Position;
import nonet.game.Timing;
import nonet.learn.Course.Score;
import nonet.progress.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
    private static final LocalDate DAY = LocalDate.of(2026, 12, 25);

    private final List<Problem> problems = new CopyOnWriteArrayList<>();
    private final GameRecord game = Samples.randomGame("g", 1, 4).toRecord();

    @TempDir
    Path folder;

    /** These files were written by the release that introduced format version 1. Never regenerate them. */
    @Test
    void filesOfVersionOneOpenWhole() throws IOException {
        Path samples = Path.of("src/test/resources/saved-v1");
        Files.createDirectories(folder.resolve("games"));
        for (String name : List.of("games/sample.json", "settings.json", "statistics.json", "practice.json")) {
            Files.copy(samples.resolve(name), folder.resolve(name));
        }
        try (Store store = open()) {
            Game saved = new Game(store.claim("sample").join().game().orElseThrow(), () -> 0);

            assertThat(TextForm.SDK.document(saved.position()) + TextForm.SS.document(saved.position()))
                    .isEqualTo(Files.readString(samples.resolve("sample-position.txt")));
            assertThat(Cell.CLASSIC.stream()
                            .mapToInt(cell -> saved.position().corners(cell).size())
                            .sum())
                    .isEqualTo(6);
            assertThat(saved.clock().millis()).isEqualTo(166482);
            assertThat(saved.daily()).contains(DAY);
            assertThat(saved.canRedo()).isTrue();
            assertThat(store.settings().join()).containsEntry("theme", "high-contrast");
            assertThat(store.statistics().join().results())
                    .containsExactly(new Result(
                            "daily-2026-12-25",
                            Kind.classic(Difficulty.HARD),
                            DAY,
                            true,
                            431_000,
                            Timing.FAIR,
                            DAY,
                            Result.Status.COUNTED,
                            ""));
            assertThat(store.scores().join()).containsEntry("x-wing", new Score(2, 1));
        }
        assertThat(problems).isEmpty();
    }

    /** This file was written by the release that introduced version 2 of a game. Never regenerate it. */
    @Test
    void aGameOfVersionTwoOpensWhole() throws IOException {
        Files.copy(
                Path.of("src/test/resources/saved-v2/games/sample.json"),
                Files.createDirectory(folder.resolve("games")).resolve("sample.json"));
        try (Store store = open()) {
            Game saved = new Game(store.claim("sample").join().game().orElseThrow(), () -> 0);
            assertThat(saved.origin()).isEqualTo(Origin.REPLAYED);
            assertThat(saved.mistakes()).isOne();
            assertThat(saved.bookmark()).contains(saved.position());
            assertThat(saved.position().cellsLeft()).isEqualTo(44);
        }
        assertThat(problems).isEmpty();
    }

    /** These files were written by the release that introduced the other boards. Never regenerate them. */
    @Test
    void aKillerAndStatisticsOfVersionTwoOpenWhole() throws IOException {
        String id = "ae296e22aec6a236";
        Files.createDirectory(folder.resolve("games"));
        for (String name : List.of("games/" + id + ".json", "statistics.json")) {
            Files.copy(Path.of("src/test/resources/saved-v2", name), folder.resolve(name));
        }
        try (Store store = open()) {
            Game saved = new Game(store.claim(id).join().game().orElseThrow(), () -> 0);

            assertThat(saved.position().rules().sums()).hasSize(31);
            assertThat(saved.position().grid().get(Cell.of(1))).isEqualTo(5);
            assertThat(saved.canRedo()).isTrue();
            // A game has a result in the statistics only once it is over.
            store.delete(id);
            assertThat(store.statistics().join().results())
                    .extracting(Result::kind)
                    .containsExactlyInAnyOrder(
                            new Kind(Preset.KILLER, Difficulty.HARD), new Kind(Preset.SIX_BY_SIX, Difficulty.EASY));
        }
        assertThat(problems).isEmpty();
    }

    /** These files were written by the release that introduced version 3 of both. Never regenerate them. */
    @Test
    void aRestartedGameAndStatisticsOfVersionThreeOpenWhole() throws IOException {
        Files.createDirectory(folder.resolve("games"));
        for (String name : List.of("games/restarted.json", "statistics.json")) {
            Files.copy(Path.of("src/test/resources/saved-v3", name), folder.resolve(name));
        }
        try (Store store = open()) {
            Game saved = new Game(store.claim("restarted").join().game().orElseThrow(), () -> 0);
            assertThat(saved.origin()).isEqualTo(Origin.DEALT);
            assertThat(saved.timing()).isEqualTo(Timing.RESTARTED);
            assertThat(saved.position().cellsLeft())
                    .isEqualTo(saved.puzzle().givens().cellsWith(0).size());
            saved.act(Event.Kind.UNDO);
            assertThat(saved.position().grid().filled().size())
                    .isEqualTo(saved.puzzle().givens().filled().size() + 1);

            assertThat(store.statistics().join().results())
                    .extracting(Result::game)
                    .containsExactlyInAnyOrder("fair", "imported");
            store.setStatus(result -> true, Result.Status.COUNTED);
            assertThat(store.statistics().join().results())
                    .filteredOn(Result::isTimed)
                    .extracting(Result::millis)
                    .containsExactlyInAnyOrder(200_000L, 100_000L);
        }
        assertThat(problems).isEmpty();
    }

    /** These files were written by the release that introduced collections. Never regenerate them. */
    @Test
    void aCollectionOfVersionOneAndAGameFromItOpenWhole() throws IOException {
        for (String name : List.of("games/limited.json", "collections.json", "collections/864d999ffd9aa381.json")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.copy(Path.of("src/test/resources/saved-v3", name), folder.resolve(name));
        }
        try (Store store = open()) {
            GameRecord game = store.claim("limited").join().game().orElseThrow();
            PuzzleCollection collection =
                    store.openCollection(game.source().collection()).join().orElseThrow();
            assertThat(store.collections().join())
                    .containsExactly(new PuzzleCollection.Summary(collection.id(), "mine.sdm", 4));
            assertThat(collection.sourceOf(1)).isEqualTo(game.source());
            assertThat(game.source().title()).isEqualTo("Утренняя 2");
            assertThat(collection.puzzles().get(1).unpack().givens())
                    .isEqualTo(game.puzzle().givens());
            assertThat(game.events()).map(Event::kind).contains(Event.Kind.LIMIT);
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void collectionsKeepTheMovesThatCameWithThemAndTheOrderOfOpening() {
        Position played = Samples.randomGame("g", 3, 40).position();
        PuzzleCollection first = PuzzleCollection.of(
                "a",
                PuzzleReader.readAll(Samples.EXPERT.givens() + "\n\n" + TextForm.GAME.document(played))
                        .packed());
        PuzzleCollection second = PuzzleCollection.of("b", first.puzzles().subList(0, 1));
        try (Store store = open()) {
            store.keep(first);
            store.keep(second);
        }
        try (Store store = open()) {
            Position kept = store.openCollection(first.id())
                    .join()
                    .orElseThrow()
                    .puzzles()
                    .get(1)
                    .unpack()
                    .position();
            assertThat(TextForm.GAME.document(kept)).isEqualTo(TextForm.GAME.document(played));
        }
        try (Store store = open()) {
            assertThat(store.collections().join())
                    .map(PuzzleCollection.Summary::name)
                    .containsExactly("a", "b");
        }
    }

    @Test
    void aSaveCutAtAnyLengthOrChangedAtAnyByteLoadsTheGoodCopy() throws IOException {
        Path path = folder.resolve("g.json");
        VersionedFile<GameRecord> file = new VersionedFile<>(path, GameFormat.FORMAT, problems::add);
        file.write(game);
        byte[] good = Files.readAllBytes(path);
        Random random = new Random(1);

        for (int at = 0; at < good.length - 1; at++) {
            byte[] changed = good.clone();
            changed[at] = (byte) (changed[at] ^ (1 + random.nextInt(255)));
            for (byte[] bad : List.of(Arrays.copyOf(good, at), changed)) {
                Files.write(path, bad);
                problems.clear();

                assertThat(file.read()).contains(game);
                assertThat(folder.resolve("g.json.bak")).hasBinaryContent(good);
                if (!Files.exists(path)) {
                    assertThat(problems.get(0).file()).hasBinaryContent(bad);
                    Files.delete(problems.get(0).file());
                }
            }
        }
    }

    @Test
    void withBothCopiesDamagedThePlayerIsToldAndBothAreKept() throws IOException {
        Files.createDirectories(folder.resolve("games"));
        Files.writeString(folder.resolve("games/g.json"), "[".repeat(100_000));
        Files.writeString(folder.resolve("games/g.json.bak"), "");
        try (Store store = open()) {
            assertThat(store.claim("g").join().game()).isEmpty();
        }

        assertThat(problems).hasSize(2).allMatch(problem -> problem.kind() == Problem.Kind.DAMAGED);
        assertThat(problems).allMatch(problem -> Files.exists(problem.file()));
    }

    @Test
    void aFileFromANewerVersionIsNeverOverwritten() throws IOException {
        String newer = "{\"format\":\"nonet-settings\",\"version\":2,\"whatever\":[]}";
        try (Store store = open()) {
            store.saveSetting("theme", "dark");
            store.flush().join();
            Files.writeString(folder.resolve("settings.json"), newer);
            store.saveSetting("language", "russian");

            assertThat(store.settings().join()).containsOnlyKeys("theme", "language");
        }
        assertThat(problems).map(Problem::kind).containsExactly(Problem.Kind.NEWER);
        assertThat(problems.get(0).file()).hasContent(newer);
    }

    @Test
    void anUnusableFolderWarnsOnceAndLosesNothingOnceItWorks() throws IOException {
        Path blocked = Files.writeString(folder.resolve("data"), "a file where the folder should be");
        try (Store store = new Store(blocked, problems::add)) {
            store.save(game);
            store.saveSetting("theme", "dark");
            store.save(game);
            store.flush().join();
            assertThat(store.unfinished().join()).map(SavedGame::record).containsExactly(game);
            Files.delete(blocked);
            store.saveSetting("language", "russian");
        }

        assertThat(problems).map(Problem::kind).containsExactly(Problem.Kind.UNUSABLE, Problem.Kind.USABLE_AGAIN);
        try (Store store = new Store(blocked, problems::add)) {
            assertThat(store.unfinished().join()).map(SavedGame::record).containsExactly(game);
            assertThat(store.settings().join()).containsOnlyKeys("theme", "language");
        }
    }

    @Test
    void twoCopiesKeepOutOfEachOthersGamesAndMergeTheirStatistics() {
        try (Store first = open();
                Store second = open()) {
            first.save(game);
            first.flush().join();
            assertThat(first.claimFirst().join()).isTrue();
            assertThat(second.claimFirst().join()).isFalse();
            assertThat(first.statistics().join().results()).isEmpty();
            assertThat(second.claim("g").join().refusal()).contains(Store.Refusal.OPEN_ELSEWHERE);
            assertThat(second.unfinished().join()).isEmpty();
            second.delete("g");

            for (int index = 0; index < 20; index++) {
                first.saveResult(new Result(
                        "a" + index,
                        Kind.classic(Difficulty.EASY),
                        DAY,
                        true,
                        1,
                        Timing.FAIR,
                        null,
                        Result.Status.COUNTED,
                        ""));
                second.saveResult(new Result(
                        "b" + index,
                        Kind.classic(Difficulty.EASY),
                        DAY,
                        true,
                        1,
                        Timing.FAIR,
                        null,
                        Result.Status.COUNTED,
                        ""));
            }
            second.flush().join();
            first.release("g");
            first.flush().join();
            assertThat(first.statistics().join().results()).hasSize(40);
            assertThat(second.claim("g").join().game()).contains(game);
        }
        assertThat(problems).isEmpty();
    }

    /** Reading this file fails even for root, as Windows refuses one that a scanner holds. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFailedReadIsNeitherANewPlayerNorAFullDisk() throws IOException {
        Path settings = Files.createSymbolicLink(folder.resolve("settings.json"), Path.of("/proc/self/mem"));
        try (Store store = open()) {
            assertThat(store.settings().join()).isEmpty();
            assertThat(store.isNew().join()).isFalse();
            Files.delete(settings);
            try (FullDisk full = new FullDisk(folder, "practice.json")) {
                store.saveAnswer(Technique.X_WING, true);
                store.flush().join();
            }
        }
        assertThat(problems)
                .map(Problem::kind)
                .containsExactly(Problem.Kind.UNREADABLE, Problem.Kind.UNUSABLE, Problem.Kind.USABLE_AGAIN);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anUnreadableGameHidesNoOtherAndItsTwinIsTried() throws IOException {
        try (Store store = open()) {
            List.of("good", "twin", "lost").forEach(id -> store.save(game.withId(id)));
        }
        for (String name : List.of("twin.json", "lost.json", "lost.json.bak")) {
            Files.delete(folder.resolve("games").resolve(name));
            Files.createSymbolicLink(folder.resolve("games").resolve(name), Path.of("/proc/self/mem"));
        }
        try (Store store = open();
                Store other = open()) {
            assertThat(store.unfinished().join())
                    .map(saved -> saved.record().id())
                    .containsExactlyInAnyOrder("good", "twin");
            assertThat(store.claim("lost").join().refusal()).contains(Store.Refusal.UNREADABLE);
            assertThat(problems).map(Problem::file).containsExactly(folder.resolve("games/lost.json"));

            store.save(store.claim("twin").join().game().orElseThrow());
            assertThat(store.flush().join()).isEmpty();
            assertThat(other.claim("lost").join().refusal()).contains(Store.Refusal.UNREADABLE);
        }
        // JUnit warns of each link that leads out of the folder which it clears.
        try (Stream<Path> games = Files.list(folder.resolve("games"))) {
            for (Path link : games.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }

    @Test
    void anUnexpectedFailureOfOneWriteIsReportedAndHoldsUpNoOther() {
        try (Store store = open()) {
            store.save(game.withId("no\0path"));
            store.saveSetting("theme", "dark");

            assertThat(store.flush().join()).isPresent();
            assertThat(folder.resolve("settings.json")).content().contains("dark");
        }
    }

    @Test
    void halfASurrogatePairInAnErrorIsLoggedLikeAnyText() {
        try (Store store = open()) {
            Path log = store.log(Instant.EPOCH, new IllegalStateException("cut \ud83d here"));

            assertThat(store.flush().join()).isEmpty();
            assertThat(log).content().contains("cut ? here");
        }
    }

    @Test
    void theDataFolderIsThePlatformsUsualOne() {
        Path home = Path.of("home");

        assertThat(DataFolder.locate(Map.of("APPDATA", "roaming"), "Windows 11", home))
                .isEqualTo(Path.of("roaming", "Nonet Sudoku"));
        assertThat(DataFolder.locate(Map.of(), "Linux", home)).isEqualTo(Path.of("home/.local/share/nonet-sudoku"));
        assertThat(DataFolder.locate(Map.of("NONET_HOME", "mine", "APPDATA", "roaming"), "Windows 11", home))
                .isEqualTo(Path.of("mine"));
    }

    private Store open() {
        return new Store(folder, problems::add);
    }
}
