package nonet.storage;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import nonet.engine.logic.Technique;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.learn.Course.Score;
import nonet.progress.Result;
import nonet.progress.Statistics;

/** What the data folder holds. Every read and change runs on its {@link StorageThread}, so no caller waits for the disk. */
public final class Store implements AutoCloseable {
    /** Why a saved game cannot be had. */
    public enum Refusal {
        OPEN_ELSEWHERE,
        UNREADABLE
    }

    /** What came of asking for a saved game. With no refusal and no game, there is none of that id. */
    public record Claimed(Optional<Refusal> refusal, Optional<GameRecord> game) {
        private static Claimed refused(Refusal why) {
            return new Claimed(Optional.of(why), Optional.empty());
        }
    }

    private final Path folder;
    private final StorageThread thread;
    private final Locks locks;
    private final UnfinishedGames games;
    private final FinishedGames finished;
    private final SharedMap<String> settings;
    private final Results results;
    private final SharedMap<Score> scores;
    private final KeptCollections collections;
    private final ErrorLog log;

    /** Opens a data folder; {@code problems} is called on the store's own thread. */
    public Store(Path folder, Consumer<Problem> problems) {
        this.folder = folder;
        this.thread = new StorageThread(folder, problems, this::writeAll);
        this.locks = new Locks(folder);
        this.games = new UnfinishedGames(new GameFiles(folder.resolve("games"), problems), locks);
        this.finished = new FinishedGames(new GameFiles(folder.resolve("finished"), problems));
        this.settings = new SharedMap<>(folder, SharedFormats.SETTINGS, locks, problems);
        this.results = new Results(new SharedMap<>(folder, SharedFormats.STATISTICS, locks, problems), finished);
        this.scores = new SharedMap<>(folder, SharedFormats.PRACTICE, locks, problems);
        this.collections = new KeptCollections(folder, locks, problems);
        this.log = new ErrorLog(folder);
        thread.change(this::takeBack);
    }

    public Path folder() {
        return folder;
    }

    /** Whether the folder has never been played in. A settings file that cannot be read still counts as being there. */
    public CompletableFuture<Boolean> isNew() {
        return thread.read(() -> !settings.exists(), () -> false);
    }

    /** Whether this is the first running copy to ask. It stays the first until it is closed. */
    public CompletableFuture<Boolean> claimFirst() {
        // No game's id has a space in it.
        return thread.read(() -> games.claim("first copy"), () -> false);
    }

    public CompletableFuture<Map<String, String>> settings() {
        return thread.read(() -> settings.read().known(), Map::of);
    }

    public void saveSetting(String key, String value) {
        thread.change(() -> settings.change(entries -> entries.put(key, value)));
    }

    public CompletableFuture<Statistics> statistics() {
        return thread.read(() -> results.statistics(games.ids()), results::lastRead);
    }

    /** Removes some results from the statistics, or brings them back. */
    public void setStatus(Predicate<Result> which, Result.Status status) {
        thread.change(() -> results.setStatus(which, status));
    }

    /** Adds a result, or replaces the earlier one of its game; a win is never replaced. */
    public void saveResult(Result result) {
        thread.change(() -> results.add(result));
    }

    /** Practice scores by technique id. */
    public CompletableFuture<Map<String, Score>> scores() {
        return thread.read(() -> scores.read().known(), Map::of);
    }

    public void saveAnswer(Technique technique, boolean right) {
        thread.change(() -> scores.change(entries -> entries.put(
                technique.id(), entries.get(technique.id()).orElse(Score.NONE).after(right))));
    }

    /** Takes a game for this running copy until {@link #release}, and reads it if it was saved. */
    public CompletableFuture<Claimed> claim(String id) {
        return thread.read(
                () -> games.claim(id)
                        ? new Claimed(Optional.empty(), games.read(id))
                        : Claimed.refused(Refusal.OPEN_ELSEWHERE),
                () -> {
                    release(id);
                    return Claimed.refused(Refusal.UNREADABLE);
                });
    }

    /**
     * The unfinished games that are not open in another running copy, the latest first. A won game among them is one
     * whose result could not be written before the program ended, and it is finished now.
     */
    public CompletableFuture<List<SavedGame>> unfinished() {
        return thread.read(
                () -> {
                    List<SavedGame> all = games.list(thread::reportUnreadable);
                    all.stream()
                            .filter(SavedGame::isWon)
                            .forEach(won -> finish(
                                    new Game(won.record(), () -> 0),
                                    LocalDate.ofInstant(won.when(), ZoneId.systemDefault())));
                    return all.stream().filter(game -> !game.isWon()).toList();
                },
                List::of);
    }

    /** Saves the game. If moves come faster than the disk, only the latest state is written. */
    public void save(GameRecord game) {
        thread.change(() -> games.save(game));
    }

    /** Records a win, and moves the game to the finished ones. It stays among the unfinished until both are written. */
    public void finish(Game won, LocalDate date) {
        GameRecord record = won.toRecord();
        Result result = Result.of(won, date);
        thread.change(() -> {
            results.add(result);
            games.save(record);
            finished.add(record);
        });
    }

    public CompletableFuture<Optional<GameRecord>> finishedGame(String id) {
        return thread.read(() -> finished.read(id), Optional::empty);
    }

    /** Whether any stored game, won or not, passes the test. One that cannot be read does not. */
    public CompletableFuture<Boolean> anyGame(Predicate<GameRecord> test) {
        return thread.read(
                () -> games.list(failure -> {}).stream().map(SavedGame::record).anyMatch(test)
                        || finished.anyMatch(test),
                () -> false);
    }

    /** The collections that the player has opened, the latest first. */
    public CompletableFuture<List<PuzzleCollection.Summary>> collections() {
        return thread.read(collections::list, List::of);
    }

    public CompletableFuture<Optional<PuzzleCollection>> openCollection(String id) {
        return thread.read(() -> collections.open(id), Optional::empty);
    }

    public void keep(PuzzleCollection collection) {
        thread.change(() -> collections.add(collection));
    }

    public void forgetCollection(String id) {
        thread.change(() -> collections.remove(id));
    }

    public void release(String id) {
        thread.change(() -> games.release(id));
    }

    public void delete(String id) {
        thread.change(() -> games.delete(id));
    }

    /** Appends the error to the log, and returns the log's path. */
    public Path log(Instant when, Throwable error) {
        thread.change(() -> log.add(when, error));
        return log.file();
    }

    /** Tries now to write whatever is unsaved. The answer is the cause if some of it still is, and otherwise empty. */
    public CompletableFuture<Optional<String>> flush() {
        return thread.read(thread::writeAll, () -> Optional.of(""));
    }

    /** Tries once more to write whatever is unsaved, and lets go of the folder. */
    @Override
    public void close() {
        thread.close(() -> new Attempts().make(locks::close));
    }

    /** Merges in the files that an older version found too new and kept aside, so that running it loses nothing. */
    private void takeBack() {
        settings.takeBack((present, earlier) -> {});
        scores.takeBack((present, earlier) -> earlier.known().forEach((technique, score) -> {
            if (score.tried() > present.get(technique).orElse(Score.NONE).tried()) {
                present.put(technique, score);
            }
        }));
        results.takeBack();
        games.takeBack();
    }

    private Optional<String> writeAll() {
        Attempts attempts = new Attempts();
        games.flush(attempts);
        attempts.make(settings::flush);
        attempts.make(scores::flush);
        collections.flush(attempts);
        attempts.make(log::flush);
        if (attempts.make(results::flush)) {
            finished.flush(attempts, id -> {
                games.delete(id);
                games.flush(attempts);
            });
        }

        return attempts.failure();
    }
}
