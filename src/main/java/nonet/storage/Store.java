package nonet.storage;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import nonet.engine.logic.Technique;
import nonet.game.GameRecord;
import nonet.learn.Score;
import nonet.progress.Result;
import nonet.progress.Statistics;

/**
 * The data folder. All work on it happens in order on one background thread, so no caller waits for the disk, and a
 * read sees every earlier write. A failure is reported as a {@link Problem} and never thrown.
 */
public final class Store implements AutoCloseable {
    /** What came of asking for a saved game. */
    public record Claimed(boolean openElsewhere, Optional<GameRecord> game) {}

    private interface Write {
        void run() throws IOException;
    }

    private static final long LONGEST_LOG = 1 << 20;

    private final Path folder;
    private final Consumer<Problem> problems;
    private final Locks locks;
    private final GameFiles games;
    private final SharedMap<String> settings;
    private final SharedMap<Result> results;
    private final SharedMap<Score> scores;
    private final Map<String, GameRecord> unsaved = new ConcurrentHashMap<>();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        Thread storage = new Thread(work, "nonet-storage");
        storage.setDaemon(true);
        return storage;
    });
    private boolean warned;

    /** Opens a data folder; {@code problems} is called on the store's own thread. */
    public Store(Path folder, Consumer<Problem> problems) {
        this.folder = folder;
        this.problems = problems;
        this.locks = new Locks(folder);
        this.games = new GameFiles(folder.resolve("games"), locks, this::report);
        this.settings = shared("settings.json", SharedFormats.SETTINGS);
        this.results = shared("statistics.json", SharedFormats.STATISTICS);
        this.scores = shared("practice.json", SharedFormats.PRACTICE);
    }

    public Path folder() {
        return folder;
    }

    public CompletableFuture<Map<String, String>> settings() {
        return read(settings::read, Map.of());
    }

    public void saveSetting(String key, String value) {
        write(() -> settings.update(map -> map.put(key, value)));
    }

    public CompletableFuture<Statistics> statistics() {
        return read(() -> new Statistics(List.copyOf(results.read().values())), new Statistics(List.of()));
    }

    /** Adds a result, or replaces the earlier one of its game; a win is never replaced. */
    public void saveResult(Result result) {
        write(() -> results.update(map -> {
            Result earlier = map.remove(result.game());
            map.put(result.game(), earlier != null && earlier.won() ? earlier : result);
        }));
    }

    /** Practice scores by technique id. */
    public CompletableFuture<Map<String, Score>> scores() {
        return read(scores::read, Map.of());
    }

    public void saveAnswer(Technique technique, boolean right) {
        write(() -> scores.update(map -> map.put(
                technique.id(), map.getOrDefault(technique.id(), Score.NONE).after(right))));
    }

    /** Takes a game for this running copy until {@link #release}, and reads it if it was saved. */
    public CompletableFuture<Claimed> claim(String id) {
        return read(
                () -> {
                    if (!games.claim(id)) {
                        return new Claimed(true, Optional.empty());
                    }
                    GameRecord latest = unsaved.get(id);
                    return new Claimed(false, latest != null ? Optional.of(latest) : games.read(id));
                },
                new Claimed(true, Optional.empty()));
    }

    /** The unfinished games that are not open in another running copy, the latest first. */
    public CompletableFuture<List<GameRecord>> unfinished() {
        return read(
                () -> {
                    Map<String, GameRecord> all = new LinkedHashMap<>(unsaved);
                    games.list().forEach(game -> all.putIfAbsent(game.id(), game));
                    return List.copyOf(all.values());
                },
                List.of());
    }

    /** Saves the game. If moves come faster than the disk, only the latest state is written. */
    public void save(GameRecord game) {
        unsaved.put(game.id(), game);
        write(this::writeUnsaved);
    }

    public void release(String id) {
        write(() -> games.release(id));
    }

    public void delete(String id) {
        unsaved.remove(id);
        write(() -> games.delete(id));
    }

    /** Appends the error to the log, and returns the log's path. */
    public Path log(Instant when, Throwable error) {
        Path log = folder.resolve("errors.log");
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        write(() -> {
            Files.createDirectories(folder);
            if (Files.exists(log) && Files.size(log) > LONGEST_LOG) {
                AtomicFiles.move(log, folder.resolve("errors.old.log"));
            }
            Files.writeString(log, when + " " + trace, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        });
        return log;
    }

    /** Finishes the writes that are waiting, and lets go of the folder. */
    @Override
    public void close() {
        write(this::writeUnsaved);
        write(locks::close);
        thread.shutdown();
        try {
            thread.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    static String cause(Exception failure) {
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? "" : reason;
    }

    /** A game that could not be written stays in memory, and is tried again with every later save. */
    private void writeUnsaved() throws IOException {
        for (GameRecord game : List.copyOf(unsaved.values())) {
            games.write(game);
            unsaved.remove(game.id(), game);
        }
    }

    private <V> SharedMap<V> shared(String name, VersionedFile.Format<Map<String, V>> format) {
        return new SharedMap<>(new VersionedFile<>(folder.resolve(name), format, this::report), locks);
    }

    private <T> CompletableFuture<T> read(Callable<T> task, T fallback) {
        CompletableFuture<T> result = new CompletableFuture<>();
        write(() -> {
            try {
                result.complete(task.call());
            } catch (Exception failure) {
                throw new IOException(cause(failure), failure);
            } finally {
                result.complete(fallback);
            }
        });
        return result;
    }

    private void write(Write task) {
        if (!thread.isShutdown()) {
            thread.execute(() -> {
                try {
                    task.run();
                } catch (IOException failure) {
                    report(new Problem(Problem.Kind.UNUSABLE, folder, cause(failure)));
                }
            });
        }
    }

    /** A full disk fails at every move, and is worth one warning. */
    private void report(Problem problem) {
        boolean unusable = problem.kind() == Problem.Kind.UNUSABLE;
        if (!unusable || !warned) {
            problems.accept(problem);
        }
        warned |= unusable;
    }
}
