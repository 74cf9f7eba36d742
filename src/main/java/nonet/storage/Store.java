package nonet.storage;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nonet.engine.logic.Technique;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.learn.Score;
import nonet.progress.Result;
import nonet.progress.Statistics;

/**
 * The data folder. All work on it happens in order on one background thread, so no caller waits for the disk, and a
 * read sees every earlier change. A change that cannot be written stays in memory, and is tried again with each later
 * one, every few seconds, and on closing. A failure is reported as a {@link Problem} and never thrown.
 */
public final class Store implements AutoCloseable {
    /** What came of asking for a saved game. */
    public record Claimed(boolean openElsewhere, Optional<GameRecord> game) {}

    /** So many won games are kept move by move. The statistics keep the results of all. */
    public static final int MOST_FINISHED = 500;

    private static final int RETRY_SECONDS = 5;

    private final Path folder;
    private final Consumer<Problem> problems;
    private final Locks locks;
    private final UnfinishedGames games;
    private final FinishedGames finished;
    private final SharedMap<String> settings;
    private final SharedMap<Result> results;
    private final SharedMap<Score> scores;
    private final ErrorLog log;
    private final AtomicInteger queuedChanges = new AtomicInteger();
    private final ExecutorService thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            work -> {
                Thread storage = new Thread(work, "nonet-storage");
                storage.setDaemon(true);
                return storage;
            },
            new ThreadPoolExecutor.DiscardPolicy());

    private boolean failing;
    private boolean retryPlanned;

    /** A long history takes a second to read, so the statistics are kept until their file changes. */
    private Statistics statistics = Statistics.NONE;

    private String statisticsStamp = "";

    /** Opens a data folder; {@code problems} is called on the store's own thread. */
    public Store(Path folder, Consumer<Problem> problems) {
        this.folder = folder;
        this.problems = problems;
        this.locks = new Locks(folder);
        this.games = new UnfinishedGames(new GameFiles(folder.resolve("games"), problems), locks);
        this.finished = new FinishedGames(new GameFiles(folder.resolve("finished"), problems), MOST_FINISHED);
        this.settings = shared("settings.json", SharedFormats.SETTINGS);
        this.results = shared("statistics.json", SharedFormats.STATISTICS);
        this.scores = shared("practice.json", SharedFormats.PRACTICE);
        this.log = new ErrorLog(folder);
    }

    public Path folder() {
        return folder;
    }

    /** Whether the folder has never been played in. A settings file that cannot be read still counts as being there. */
    public CompletableFuture<Boolean> isNew() {
        return read(() -> !settings.exists(), () -> false);
    }

    /** Whether this is the first running copy to ask. It stays the first until it is closed. */
    public CompletableFuture<Boolean> claimFirst() {
        // No game's id has a space in it.
        return read(() -> games.claim("first copy"), () -> false);
    }

    public CompletableFuture<Map<String, String>> settings() {
        return read(settings::read, Map::of);
    }

    public void saveSetting(String key, String value) {
        change(() -> settings.change(map -> map.put(key, value)));
    }

    public CompletableFuture<Statistics> statistics() {
        return read(
                () -> {
                    String stamp = results.stamp();
                    if (!stamp.equals(statisticsStamp)) {
                        statistics = new Statistics(List.copyOf(results.read().values()));
                        statisticsStamp = stamp;
                    }
                    return statistics;
                },
                () -> statistics);
    }

    /** Adds a result, or replaces the earlier one of its game; a win is never replaced. */
    public void saveResult(Result result) {
        change(() -> addResult(result));
    }

    /** Practice scores by technique id. */
    public CompletableFuture<Map<String, Score>> scores() {
        return read(scores::read, Map::of);
    }

    public void saveAnswer(Technique technique, boolean right) {
        change(() -> scores.change(map -> map.put(
                technique.id(), map.getOrDefault(technique.id(), Score.NONE).after(right))));
    }

    /** Takes a game for this running copy until {@link #release}, and reads it if it was saved. */
    public CompletableFuture<Claimed> claim(String id) {
        return read(
                () -> games.claim(id) ? new Claimed(false, games.read(id)) : new Claimed(true, Optional.empty()),
                () -> new Claimed(true, Optional.empty()));
    }

    /**
     * The unfinished games that are not open in another running copy, the latest first. A won game among them is one
     * whose result could not be written before the program ended, and it is finished now.
     */
    public CompletableFuture<List<SavedGame>> unfinished() {
        return read(
                () -> {
                    List<SavedGame> all = games.list();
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
        change(() -> games.save(game));
    }

    /** Records a win, and moves the game to the finished ones. It stays among the unfinished until both are written. */
    public void finish(Game won, LocalDate date) {
        GameRecord record = won.toRecord();
        Result result = Result.of(won, date);
        change(() -> {
            addResult(result);
            games.save(record);
            finished.add(record);
        });
    }

    /** The ids of the won games that can be read with {@link #finishedGame}. */
    public CompletableFuture<Set<String>> finishedIds() {
        return read(finished::ids, Set::of);
    }

    public CompletableFuture<Optional<GameRecord>> finishedGame(String id) {
        return read(() -> finished.read(id), Optional::empty);
    }

    public void release(String id) {
        change(() -> games.release(id));
    }

    public void delete(String id) {
        change(() -> games.delete(id));
    }

    /** Appends the error to the log, and returns the log's path. */
    public Path log(Instant when, Throwable error) {
        change(() -> log.add(when, error));
        return log.file();
    }

    /** Tries now to write whatever is unsaved. The answer is the cause if some of it still is, and otherwise empty. */
    public CompletableFuture<Optional<String>> flush() {
        return read(this::writeAll, Optional::empty);
    }

    /** Tries once more to write whatever is unsaved, and lets go of the folder. */
    @Override
    public void close() {
        thread.execute(() -> {
            writeAll();
            new Attempts().make(locks::close);
        });
        thread.shutdown();
        try {
            thread.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void addResult(Result result) {
        results.change(map -> {
            Result earlier = map.remove(result.game());
            map.put(result.game(), earlier != null && earlier.won() ? earlier : result);
        });
    }

    private Optional<String> writeAll() {
        Attempts attempts = new Attempts();
        games.flush(attempts);
        attempts.make(settings::flush);
        attempts.make(scores::flush);
        attempts.make(log::flush);
        if (attempts.make(results::flush)) {
            finished.flush(attempts, id -> {
                games.delete(id);
                games.flush(attempts);
            });
        }
        reportAndPlanRetry(attempts.failure());
        return attempts.failure();
    }

    private void reportAndPlanRetry(Optional<String> failure) {
        // A full disk fails at every move, and is worth one warning.
        if (failure.isPresent() != failing) {
            problems.accept(new Problem(
                    failing ? Problem.Kind.USABLE_AGAIN : Problem.Kind.UNUSABLE, folder, failure.orElse("")));
        }
        failing = failure.isPresent();
        if (failing && !retryPlanned) {
            retryPlanned = true;
            CompletableFuture.delayedExecutor(RETRY_SECONDS, TimeUnit.SECONDS, thread)
                    .execute(() -> {
                        retryPlanned = false;
                        writeAll();
                    });
        }
    }

    private <V> SharedMap<V> shared(String name, VersionedFile.Format<Map<String, V>> format) {
        return new SharedMap<>(new VersionedFile<>(folder.resolve(name), format, problems), locks);
    }

    private <T> CompletableFuture<T> read(Callable<T> task, Supplier<T> fallback) {
        if (thread.isShutdown()) {
            return CompletableFuture.completedFuture(fallback.get());
        }
        CompletableFuture<T> result = new CompletableFuture<>();
        thread.execute(() -> {
            try {
                result.complete(task.call());
            } catch (Exception failure) {
                problems.accept(new Problem(Problem.Kind.UNREADABLE, folder, Attempts.cause(failure)));
            } finally {
                result.complete(fallback.get());
            }
        });
        return result;
    }

    /** Makes the change in memory. The last of a run of changes writes them all. */
    private void change(Runnable change) {
        queuedChanges.incrementAndGet();
        thread.execute(() -> {
            boolean last = queuedChanges.decrementAndGet() == 0;
            change.run();
            if (last) {
                writeAll();
            }
        });
    }
}
