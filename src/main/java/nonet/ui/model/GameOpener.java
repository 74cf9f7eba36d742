package nonet.ui.model;

import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.game.Event;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.game.Kind;
import nonet.game.Move;
import nonet.game.Origin;
import nonet.game.Position;
import nonet.game.Source;
import nonet.ids.Ids;
import nonet.progress.Daily;
import nonet.progress.Result;
import nonet.storage.SavedGame;
import nonet.storage.Store;

/** Starts and resumes games. */
public final class GameOpener {
    /** Hears how a request for a game ended. */
    public interface Listener {
        /** The game that was asked for is now the session's. */
        void opened();

        /** The puzzle was under way, and its game has been opened. {@code afresh} starts it as it was brought. */
        void wentOn(boolean broughtMoves, Runnable afresh);

        /** The game cannot be had: for this reason or, with none, because it is gone. */
        void unavailable(Optional<Store.Refusal> why);
    }

    private final Session session;
    private final Store store;
    private final Waits waits;
    private final Stock stock;
    private final Random random;
    private final LongSupplier millis;
    private final Listener listener;
    private Preset chosen;
    private Worker.Job request = Worker.Job.NONE;

    public GameOpener(
            Session session,
            Store store,
            Worker worker,
            Waits waits,
            Random random,
            LongSupplier millis,
            Listener listener) {
        this.session = session;
        this.store = store;
        this.waits = waits;
        this.stock = new Stock(worker, random.nextLong());
        this.random = random;
        this.millis = millis;
        this.listener = listener;
        this.chosen = session.game().kind().nearestOffered().preset();
    }

    /** An id for a new game. */
    public static String newId(Random random) {
        return HexFormat.of().toHexDigits(random.nextLong());
    }

    /** Makes a puzzle of each level of the chosen board in the background. */
    public void stockUp() {
        stock.fill(chosen);
    }

    /** The board whose levels Home offers: the last that the player chose or played. */
    public Preset chosenPreset() {
        return chosen;
    }

    public void choose(Preset preset) {
        chosen = preset;
        stockUp();
    }

    public void startNew(Kind wanted) {
        Kind kind = wanted.nearestOffered();
        store.saveSetting(Setting.LAST_PRESET.key(), Ids.of(kind.preset()));
        store.saveSetting(Setting.LAST_LEVEL.key(), kind.level().id());
        Consumer<Puzzle> deal = puzzle -> {
            start(puzzle, Origin.DEALT);
            stockUp();
        };
        stock.take(kind).ifPresentOrElse(deal, () -> {
            long seed = random.nextLong();
            stock.stop();
            request("wait.making", () -> kind.generate(seed), deal);
        });
    }

    public void startClassic() {
        long seed = random.nextLong();
        request("wait.making", () -> Generator.classic(seed), puzzle -> start(puzzle, Origin.CUSTOM));
    }

    public void start(Puzzle puzzle, Origin origin) {
        start(puzzle, origin, List.of());
    }

    /** Starts a game in which some moves may have been made already; they undo as one. */
    public void start(Puzzle puzzle, Origin origin, List<Move> progress) {
        open(record(puzzle, origin, progress, Source.NONE));
    }

    /** Opens a puzzle that the player may have begun before. If they have, that game goes on. */
    public void bring(Puzzle puzzle, Origin origin, List<Move> progress, Source source) {
        // A file or a picture of a finished game would leave nothing to play.
        boolean finished = new Move.Batch(progress)
                .applyTo(Position.start(puzzle.givens()))
                .grid()
                .equals(puzzle.solution());
        List<Move> moves = finished ? List.of() : progress;
        Runnable afresh = () -> open(record(puzzle, origin, moves, source));
        request(
                "wait.opening",
                store.unfinished()::join,
                saved -> saved.stream()
                        .map(SavedGame::record)
                        .filter(game -> game.puzzle().givens().equals(puzzle.givens()))
                        .filter(game -> !game.events().isEmpty() || (moves.isEmpty() && game.origin() == origin))
                        .findFirst()
                        .ifPresentOrElse(
                                game -> resume(game.id(), Optional::empty, () -> {
                                    if (source.inCollection() || game.source().isEmpty()) {
                                        session.setSource(source);
                                    }
                                    if (!game.events().isEmpty()) {
                                        listener.wentOn(!moves.isEmpty(), afresh);
                                    }
                                }),
                                afresh));
    }

    /** Starts a daily puzzle, or takes it up where it was left. One that is solved already is played again. */
    public void startDaily(LocalDate date, Difficulty level) {
        request("wait.opening", store.statistics()::join, statistics -> {
            if (statistics.solvedDaily(date, level)) {
                request(
                        "wait.making",
                        () -> Daily.game(date, level).puzzle(),
                        puzzle -> start(puzzle, Origin.REPLAYED));
                return;
            }
            String id = Daily.freeId(date, level, statistics);
            Origin origin = statistics.of(Daily.id(date, level)).isPresent() ? Origin.REPLAYED : Origin.DEALT;
            resume(id, () -> Optional.of(Daily.game(date, level).withId(id).withOrigin(origin)), () -> {});
        });
    }

    /** Starts the variant of the day, or takes it up where it was left. One that is solved already is played again. */
    public void startVariant(LocalDate date, Source title) {
        request("wait.opening", store.statistics()::join, statistics -> {
            String id = Daily.variantId(date);
            Optional<Result> earlier = statistics.of(id);
            if (earlier.filter(Result::won).isPresent()) {
                request(
                        "wait.making",
                        () -> Daily.variantPuzzle(date),
                        puzzle -> bring(puzzle, Origin.REPLAYED, List.of(), title));
            } else {
                Origin origin = earlier.isPresent() ? Origin.REPLAYED : Origin.DEALT;
                resume(
                        id,
                        () -> Optional.of(
                                new GameRecord(id, Daily.variantPuzzle(date), origin, null, 0, List.of(), title)),
                        () -> {});
            }
        });
    }

    public void resume(String id) {
        resume(id, Optional::empty, () -> {});
    }

    /**
     * Does work that leads to another game. Only the player's latest such request counts.
     *
     * @param key that of the words to show if it takes long
     */
    public <T> void request(String key, Supplier<T> work, Consumer<T> then) {
        request.cancel();
        request = waits.run(key, work, then, () -> {});
    }

    private void resume(String id, Supplier<Optional<GameRecord>> otherwise, Runnable then) {
        // An earlier request may be for the same game, and must let go of it before this one claims it.
        request.cancel();
        if (isOpen(id)) {
            listener.opened();
            then.run();
            return;
        }
        CompletableFuture<Store.Claimed> claim = store.claim(id);
        request = waits.run(
                "wait.opening",
                () -> claim.join().refusal().isPresent()
                        ? Optional.<GameRecord>empty()
                        : claim.join().game().or(otherwise),
                game -> game.ifPresentOrElse(
                        record -> {
                            open(record);
                            then.run();
                        },
                        () -> listener.unavailable(claim.join().refusal())),
                () -> {
                    if (!isOpen(id)) {
                        store.release(id);
                    }
                });
    }

    private GameRecord record(Puzzle puzzle, Origin origin, List<Move> progress, Source source) {
        List<Event> events =
                progress.isEmpty() ? List.of() : List.of(new Event(0, Event.Kind.MOVE, new Move.Batch(progress)));
        return new GameRecord(newId(random), puzzle, origin, null, 0, events, source);
    }

    private boolean isOpen(String id) {
        return id.equals(session.game().id());
    }

    private void open(GameRecord record) {
        request.cancel();
        session.switchTo(new Game(record, millis));
        chosen = session.game().kind().nearestOffered().preset();
        listener.opened();
    }
}
