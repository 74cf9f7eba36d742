package nonet.ui.model;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Technique;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.learn.Course;
import nonet.learn.Course.Score;
import nonet.progress.Result;
import nonet.progress.Statistics;
import nonet.storage.PuzzleCollection;
import nonet.storage.SavedGame;
import nonet.storage.Store;
import org.jspecify.annotations.Nullable;

/** What the window knows of the player's past. It is read in the background, so each answer here is at once. */
public final class Records {
    private final Store store;
    private final Settings settings;
    private final Worker worker;
    private final Supplier<ZonedDateTime> calendar;
    private final List<Runnable> listeners = new ArrayList<>();

    /** Null until it is first needed: the time zones are slow to load, and the board does not wait for them. */
    private @Nullable ZonedDateTime now;

    private Statistics statistics = Statistics.NONE;

    private List<SavedGame> unfinished = List.of();
    private List<PuzzleCollection.Summary> collections = List.of();
    private Map<String, Score> scores = Map.of();
    private boolean loaded;
    private Worker.Job resultsJob = Worker.Job.NONE;
    private Worker.Job unfinishedJob = Worker.Job.NONE;
    private Worker.Job scoresJob = Worker.Job.NONE;
    private Worker.Job collectionsJob = Worker.Job.NONE;

    public Records(Store store, Settings settings, Worker worker, Supplier<ZonedDateTime> calendar) {
        this.store = store;
        this.settings = settings;
        this.worker = worker;
        this.calendar = calendar;
    }

    public void addListener(Runnable changed) {
        listeners.add(changed);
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
            listeners.forEach(Runnable::run);
        }
    }

    public Statistics statistics() {
        return statistics;
    }

    public boolean isDailyWaiting() {
        return loaded && !statistics.solvedDaily(today());
    }

    /** The unfinished games that are worth continuing, the latest first. */
    public List<SavedGame> unfinished() {
        return unfinished;
    }

    /** The boards that the player has played, the latest first. */
    public List<Preset> recentBoards() {
        List<Result> results = new ArrayList<>(statistics().results());
        results.sort(Comparator.comparing(Result::date));
        Collections.reverse(results);
        return results.stream()
                .map(result -> result.kind().preset())
                .distinct()
                .filter(Preset.OFFERED::contains)
                .toList();
    }

    public Course course() {
        return new Course(scores, settings.get(Setting.LESSON_DONE) || statistics.won() > 0);
    }

    public void answer(Technique technique, boolean right) {
        store.saveAnswer(technique, right);
        reloadScores();
    }

    public void deleteUnfinished(List<GameRecord> games) {
        games.forEach(game -> store.delete(game.id()));
        reload();
    }

    public void restoreUnfinished(List<GameRecord> games) {
        for (GameRecord game : games) {
            store.save(game);
            store.release(game.id());
        }
        reload();
    }

    /** The collections that the player has opened, the latest first. */
    public List<PuzzleCollection.Summary> collections() {
        return collections;
    }

    /** Whether the game came from a collection that is still kept. */
    public boolean hasCollectionOf(Game game) {
        return collections.stream()
                .anyMatch(kept -> kept.id().equals(game.source().collection()));
    }

    public void reloadCollections() {
        collectionsJob.cancel();
        collectionsJob = worker.await(store.collections(), fresh -> {
            collections = fresh;
            listeners.forEach(Runnable::run);
        });
    }

    /** Gives a player who has never chosen the strong solver's tools if their stored games have used them. */
    public void settleSolverTools() {
        if (!settings.has(Setting.SOLVER_TOOLS)) {
            worker.await(store.anyGame(GameRecord::usesSolverTools), used -> {
                if (!settings.has(Setting.SOLVER_TOOLS)) {
                    settings.set(
                            Setting.SOLVER_TOOLS,
                            used || settings.get(Setting.TWO_CANDIDATES) || settings.get(Setting.CONJUGATES));
                }
            });
        }
    }

    public void deleteResult(Result result) {
        setStatus(each -> each.game().equals(result.game()), Result.Status.DELETED);
    }

    public void restoreResult(Result result) {
        setStatus(each -> each.game().equals(result.game()), Result.Status.COUNTED);
    }

    public void resetResults() {
        setStatus(each -> each.status() == Result.Status.COUNTED, Result.Status.RESET);
    }

    /** Brings back all the results that were removed in this way, beside those that count. */
    public void bringBack(Result.Status removal) {
        setStatus(each -> each.status() == removal, Result.Status.COUNTED);
    }

    /** Delivers the game of a win, or nothing if its file is not there. */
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
            listeners.forEach(Runnable::run);
        });
        reloadScores();
        reloadResults();
        reloadCollections();
    }

    public void reloadResults() {
        resultsJob.cancel();
        resultsJob = worker.await(store.statistics(), fresh -> {
            statistics = fresh;
            loaded = true;
            listeners.forEach(Runnable::run);
        });
    }

    public void reloadScores() {
        scoresJob.cancel();
        scoresJob = worker.await(store.scores(), fresh -> {
            scores = fresh;
            listeners.forEach(Runnable::run);
        });
    }

    private void setStatus(Predicate<Result> which, Result.Status status) {
        store.setStatus(which, status);
        reloadResults();
    }

    private ZonedDateTime now() {
        if (now == null) {
            now = calendar.get();
        }
        return now;
    }
}
