package nonet.storage;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.game.Event;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.game.Kind;
import nonet.game.Move;
import nonet.game.Origin;
import nonet.game.Source;
import nonet.game.Timing;
import nonet.progress.Result;
import nonet.progress.Statistics;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ResultsTest {
    private static final LocalDate DAY = LocalDate.of(2026, 12, 25);
    private static final Kind EASY = Kind.classic(Difficulty.EASY);

    private final List<Problem> problems = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void nothingWasReported() {
        assertThat(problems).isEmpty();
    }

    @Test
    void entriesAndFieldsOfALaterVersionAreWrittenBack() throws IOException {
        Path file = folder.resolve("statistics.json");
        StoredJson.writeOldResults(
                file,
                StoredJson.oldResult("a", "hexagon", true, 5),
                StoredJson.oldResult("b", "classic", true, 7).replace("}", ",'stars':3}"));
        JsonElement unknown = StoredJson.data(file).get("a");

        try (Store store = open()) {
            store.finish(won("c"), DAY);
            assertThat(store.statistics().join().results()).map(Result::game).containsExactly("b", "c");
            store.setStatus(result -> true, Result.Status.RESET);
        }

        assertThat(StoredJson.data(file).get("a")).isEqualTo(unknown);
        assertThat(StoredJson.data(file).getAsJsonObject("b").get("stars").getAsInt())
                .isEqualTo(3);
    }

    @Test
    void aGameCountsAsLostOnlyOnceItIsGivenUp() {
        Game begun = Samples.randomGame("begun", Samples.EASY, 1, 3);
        try (Store store = open()) {
            store.finish(won("a"), DAY);
            store.save(begun.toRecord());
            store.saveResult(Result.of(begun, DAY));
            assertThat(store.statistics().join().at(EASY).played()).isOne();

            store.delete("begun");
            assertThat(store.statistics().join().at(EASY).played()).isEqualTo(2);
        }
    }

    @Test
    void oldRecordsAreMendedWhereTheStoredGameShowsTheCause() throws IOException {
        Puzzle nearlyFull = Puzzle.of(Samples.EASY.solution().without(CellSet.of(Cell.of(0))))
                .orElseThrow();
        GameRecord dealt = GameRecord.fresh("dealt", Samples.EASY, null);
        Cell blank = Samples.EASY.givens().cellsWith(0).first();
        Move right = Samples.enter(blank, Samples.EASY.solution().get(blank));
        List<GameRecord> games = List.of(
                dealt,
                dealt.withId("pasted").withOrigin(Origin.IMPORTED),
                GameRecord.fresh("full", nearlyFull, null),
                withMoves("lesson", new Move.Batch(List.of(right))),
                withMoves("restarted", right, new Move.Restart()));
        for (GameRecord game : games) {
            StoredJson.writeOldGame(
                    folder.resolve("finished/" + game.id() + ".json"),
                    Samples.won(game).toRecord());
        }
        StoredJson.writeOldResults(
                folder.resolve("statistics.json"),
                Stream.concat(games.stream().map(GameRecord::id), Stream.of("not-kept"))
                        .map(id -> StoredJson.oldResult(
                                id, "classic", true, id.equals("dealt") || id.equals("not-kept") ? 90_000 : 3000))
                        .toArray(String[]::new));

        for (int run = 0; run < 2; run++) {
            try (Store store = open()) {
                Statistics statistics = store.statistics().join();
                assertThat(statistics.wins())
                        .map(Result::timing)
                        .containsExactly(
                                Timing.FAIR,
                                Timing.IMPORTED,
                                Timing.CUSTOM,
                                Timing.CUSTOM,
                                Timing.RESTARTED,
                                Timing.FAIR);
                assertThat(statistics.at(EASY).best()).hasValue(90_000);
            }
            // The mending is stored, so the second run does not need the games.
            Files.deleteIfExists(folder.resolve("finished/pasted.json"));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "KILLER", "JIGSAW", "DIAGONAL", "WINDOKU", "FOUR_BY_FOUR", "SIX_BY_SIX"})
    void anOldGameThatWasDealtStaysSo(Preset preset) throws IOException {
        for (int seed = 0; seed < 10; seed++) {
            GameRecord game = GameRecord.fresh("g", new Kind(preset, Difficulty.EASY).generate(seed), null);
            StoredJson.writeOldGame(folder.resolve("g.json"), game);

            assertThat(new GameFiles(folder, problems::add).read("g")).contains(game);
        }
    }

    @Test
    void everyWonGameIsKept() throws IOException {
        GameRecord first = won("first").toRecord();
        for (int index = 0; index < 600; index++) {
            StoredJson.writeOldGame(folder.resolve("finished/g" + index + ".json"), first);
        }
        try (Store store = open()) {
            store.finish(won("last"), DAY);
        }

        assertThat(new GameFiles(folder.resolve("finished"), problems::add).list())
                .hasSize(601);
    }

    @Test
    void undoingAResetKeepsLaterResultsAndLeavesDeletedOnesOut() {
        try (Store store = open()) {
            List.of("a", "b").forEach(id -> store.finish(won(id), DAY));
            store.setStatus(result -> result.game().equals("a"), Result.Status.DELETED);
            store.setStatus(result -> result.status() == Result.Status.COUNTED, Result.Status.RESET);
            store.finish(won("c"), DAY);
        }
        try (Store store = open()) {
            assertThat(store.statistics().join().wins()).map(Result::game).containsExactly("c");
            assertThat(store.statistics().join().removedWins(Result.Status.RESET))
                    .isOne();

            store.setStatus(result -> result.status() == Result.Status.RESET, Result.Status.COUNTED);
            assertThat(store.statistics().join().wins()).map(Result::game).containsExactly("b", "c");
        }
    }

    private static GameRecord withMoves(String id, Move... moves) {
        List<Event> events = Stream.of(moves)
                .map(move -> new Event(0, Event.Kind.MOVE, move))
                .toList();
        return new GameRecord(id, Samples.EASY, Origin.DEALT, null, 0, events, Source.NONE);
    }

    private static Game won(String id) {
        return Samples.won(GameRecord.fresh(id, Samples.EASY, null));
    }

    private Store open() {
        return new Store(folder, problems::add);
    }
}
