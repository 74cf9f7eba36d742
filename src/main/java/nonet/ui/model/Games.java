package nonet.ui.model;

import java.time.LocalDate;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Variant;
import nonet.engine.logic.Difficulty;
import nonet.game.Event;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.game.Kind;
import nonet.game.Move;
import nonet.game.Origin;
import nonet.ids.Ids;
import nonet.progress.Daily;
import nonet.storage.Store;
import nonet.ui.kit.Worker;

/** Starts and resumes games. A puzzle of each level is kept ready for the boards in use, and its successor is made in the background. */
public final class Games {
    /** Hears how a request for a game ended. */
    public interface Listener {
        /** The game that was asked for is now the session's. */
        void opened();

        /** The game is gone, or open in another running copy. */
        void unavailable();
    }

    private final Session session;
    private final Store store;
    private final Worker worker;
    private final Random random;
    private final LongSupplier millis;
    private final Listener listener;
    private final Map<Kind, Puzzle> ready = new HashMap<>();
    private final Set<Variant> stocked = EnumSet.noneOf(Variant.class);
    private Variant chosen;
    private Worker.Job request = Worker.Job.NONE;

    public Games(Session session, Store store, Worker worker, Random random, LongSupplier millis, Listener listener) {
        this.session = session;
        this.store = store;
        this.worker = worker;
        this.random = random;
        this.millis = millis;
        this.listener = listener;
        this.chosen = session.game().kind().variant();
    }

    /** An id for a new game. */
    public static String newId(Random random) {
        return HexFormat.of().toHexDigits(random.nextLong());
    }

    /** Makes the first puzzle of each level, one after another so that a core stays free for the player. */
    public void stockUp() {
        if (stocked.add(chosen)) {
            prepare(Kind.offered(chosen));
        }
    }

    /** The board whose levels Home offers: the last that the player chose or played. */
    public Variant chosenVariant() {
        return chosen;
    }

    public void choose(Variant variant) {
        chosen = variant;
        stockUp();
    }

    public void startNew(Kind wanted) {
        Kind kind = wanted.nearestOffered();
        store.saveSetting(Settings.LAST_VARIANT.key(), Ids.of(kind.variant()));
        store.saveSetting(Settings.LAST_LEVEL.key(), kind.level().id());
        Puzzle puzzle = ready.remove(kind);
        if (puzzle != null) {
            startGenerated(puzzle);
        } else {
            long seed = random.nextLong();
            request(() -> kind.generate(seed), this::startGenerated);
        }
        prepare(List.of(kind));
    }

    public void startClassic() {
        long seed = random.nextLong();
        request(() -> Generator.classic(seed), this::startGenerated);
    }

    public void startGenerated(Puzzle puzzle) {
        start(puzzle, Origin.GENERATED, List.of());
    }

    /** Starts a game in which some moves may have been made already; they undo as one. */
    public void start(Puzzle puzzle, Origin origin, List<Move> progress) {
        List<Event> events =
                progress.isEmpty() ? List.of() : List.of(new Event(0, Event.Kind.MOVE, new Move.Batch(progress)));
        open(new GameRecord(newId(random), puzzle, origin, null, 0, events));
    }

    /** Starts a daily puzzle, or takes it up where it was left. One that is solved already is played again. */
    public void startDaily(LocalDate date, Difficulty level) {
        request(store.statistics()::join, statistics -> {
            if (statistics.solvedDaily(date, level)) {
                request(() -> Daily.game(date, level).puzzle(), this::replay);
            } else {
                resume(Daily.id(date, level), () -> Optional.of(Daily.game(date, level)));
            }
        });
    }

    public void replay(Puzzle puzzle) {
        start(puzzle, Origin.REPLAYED, List.of());
    }

    public void resume(String id) {
        resume(id, Optional::empty);
    }

    /** Does work that leads to another game. Only the player's latest such request counts. */
    public <T> void request(Supplier<T> work, Consumer<T> then) {
        request.cancel();
        request = worker.run(work, then);
    }

    private void resume(String id, Supplier<Optional<GameRecord>> otherwise) {
        if (id.equals(session.game().id())) {
            request.cancel();
            listener.opened();
            return;
        }
        CompletableFuture<Store.Claimed> claim = store.claim(id);
        request(
                () -> claim.join().openElsewhere()
                        ? Optional.<GameRecord>empty()
                        : claim.join().game().or(otherwise),
                game -> game.ifPresentOrElse(this::open, listener::unavailable));
    }

    private void open(GameRecord record) {
        request.cancel();
        session.switchTo(new Game(record, millis));
        chosen = session.game().kind().variant();
        listener.opened();
    }

    private void prepare(List<Kind> kinds) {
        long seed = random.nextLong();
        worker.run(
                () -> generateAndFreeMemory(kinds, seed),
                puzzles -> puzzles.forEach(puzzle -> ready.put(Kind.of(puzzle), puzzle)));
    }

    /** Generating makes much garbage, and a JVM gives the memory back only when asked. */
    private static List<Puzzle> generateAndFreeMemory(List<Kind> kinds, long seed) {
        List<Puzzle> puzzles = kinds.stream()
                .map(kind -> kind.generate(seed + kind.level().ordinal()))
                .toList();
        System.gc();
        return puzzles;
    }
}
