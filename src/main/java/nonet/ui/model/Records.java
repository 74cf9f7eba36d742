package nonet.ui.model;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nonet.engine.logic.Technique;
import nonet.game.GameRecord;
import nonet.learn.Course;
import nonet.learn.Score;
import nonet.progress.Result;
import nonet.progress.Statistics;
import nonet.storage.SavedGame;
import nonet.storage.Store;
import nonet.ui.kit.Worker;
import org.jspecify.annotations.Nullable;

/** What the window knows of the player's past. It is read in the background, so each answer here is at once. */
public final class Records {
    private final Store store;
    private final Preferences preferences;
    private final Worker worker;
    private final Supplier<ZonedDateTime> calendar;
    private Runnable listener = () -> {};

    /** Null until it is first needed: the time zones are slow to load, and the board does not wait for them. */
    private @Nullable ZonedDateTime now;

    private Statistics statistics = Statistics.NONE;
    private List<Result> pastGames = List.of();
    private List<SavedGame> unfinished = List.of();
    private Map<String, Score> scores = Map.of();
    private boolean loaded;
    private Worker.Job resultsJob = Worker.Job.NONE;
    private Worker.Job unfinishedJob = Worker.Job.NONE;
    private Worker.Job scoresJob = Worker.Job.NONE;

    public Records(Store store, Preferences preferences, Worker worker, Supplier<ZonedDateTime> calendar) {
        this.store = store;
        this.preferences = preferences;
        this.worker = worker;
        this.calendar = calendar;
    }

    public void onChange(Runnable changed) {
        listener = changed;
    }

    /** The date at the last {@link #checkDate}. */
    public LocalDate today() {
        return now().toLocalDate();
    }

    public LocalDate dateOf(Instant time) {
        return LocalDate.ofInstant(time, now().getZone());
    }

    public void checkDate() {
        LocalDate before = today();
        now = calendar.get();
        if (!today().equals(before)) {
            listener.run();
        }
    }

    public Statistics statistics() {
        return statistics;
    }

    public boolean isDailyWaiting() {
        return loaded && !statistics.solvedDaily(today());
    }

    /** The won games that are kept move by move, the latest first. */
    public List<Result> pastGames() {
        return pastGames;
    }

    /** The unfinished games that are worth continuing, the latest first. */
    public List<SavedGame> unfinished() {
        return unfinished;
    }

    public Course course() {
        return new Course(scores, preferences.get(Settings.LESSON_DONE) || statistics.won() > 0);
    }

    public void answer(Technique technique, boolean right) {
        store.saveAnswer(technique, right);
        reloadScores();
    }

    public void deleteUnfinished(String id) {
        store.delete(id);
        reload();
    }

    /** Delivers one of the {@link #pastGames}, or nothing if its file has gone. */
    public void readPastGame(Result result, Consumer<Optional<GameRecord>> then) {
        worker.await(store.finishedGame(result.game()), then);
    }

    public void reload() {
        checkDate();
        unfinishedJob.cancel();
        unfinishedJob = worker.await(store.unfinished(), games -> {
            unfinished = games.stream()
                    .filter(game -> game.record().isWorthKeeping())
                    .toList();
            listener.run();
        });
        reloadScores();
        reloadResults();
    }

    public void reloadResults() {
        record Read(Statistics statistics, List<Result> pastGames) {}
        CompletableFuture<Read> read = store.statistics()
                .thenCombine(store.finishedIds(), (all, kept) -> new Read(all, latestFirst(all, kept)));
        resultsJob.cancel();
        resultsJob = worker.await(read, fresh -> {
            statistics = fresh.statistics;
            pastGames = fresh.pastGames;
            loaded = true;
            listener.run();
        });
    }

    public void reloadScores() {
        scoresJob.cancel();
        scoresJob = worker.await(store.scores(), fresh -> {
            scores = fresh;
            listener.run();
        });
    }

    private static List<Result> latestFirst(Statistics all, Set<String> kept) {
        List<Result> wins = new ArrayList<>(all.results());
        wins.removeIf(result -> !result.won() || !kept.contains(result.game()));
        Collections.reverse(wins);
        return List.copyOf(wins);
    }

    private ZonedDateTime now() {
        if (now == null) {
            now = calendar.get();
        }
        return now;
    }
}
