package nonet.game;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import org.jspecify.annotations.Nullable;

/** A puzzle being played. Once it is won it takes no more moves. */
public final class Game {
    public static final int MISTAKE_LIMIT = 3;

    private final GameRecord opened;
    private final List<Event> events = new ArrayList<>();
    private final History history;
    private final GameClock clock;
    private Source source;

    /** The cells that each event made wrong, in the order of the events. */
    private final List<CellSet> mistakes = new ArrayList<>();

    /** Takes up a game with its clock stopped; {@code now} gives the time in milliseconds. */
    public Game(GameRecord record, LongSupplier now) {
        this.opened = record;
        this.source = record.source();
        this.history = new History(Position.start(record.puzzle().givens()));
        this.clock = new GameClock(record.millis(), now);
        for (Event event : record.events()) {
            Position before = position();
            history.follow(event);
            add(event, before);
        }
    }

    public String id() {
        return opened.id();
    }

    public Puzzle puzzle() {
        return opened.puzzle();
    }

    public Kind kind() {
        return Kind.of(puzzle());
    }

    public Optional<LocalDate> daily() {
        return Optional.ofNullable(opened.daily());
    }

    public Origin origin() {
        return opened.origin();
    }

    public Source source() {
        return source;
    }

    public void setSource(Source newSource) {
        source = newSource;
    }

    public Position position() {
        return history.current();
    }

    /** The clock of the whole game, which a restart does not set back. */
    public GameClock clock() {
        return clock;
    }

    /** The time of the present attempt, which is what the player sees. */
    public long millis() {
        return clock.millis() - history.attempt().millis();
    }

    public boolean isWon() {
        return position().grid().equals(puzzle().solution());
    }

    /** Whether the player has made a move or taken help. */
    public boolean isStarted() {
        return events.stream().anyMatch(event -> event.kind() != Event.Kind.BOOKMARK);
    }

    public Timing timing() {
        return switch (origin()) {
            case CUSTOM -> Timing.CUSTOM;
            case IMPORTED -> Timing.IMPORTED;
            case REPLAYED -> Timing.REPLAYED;
            case DEALT -> timingOfPlay();
        };
    }

    /** How many times the player has taken help of any kind in the present attempt. */
    public int hints() {
        return (int) inAttempt(events).filter(Event::isHelp).count();
    }

    public boolean hasSeenSolution() {
        return inAttempt(events).anyMatch(event -> event.kind() == Event.Kind.SOLUTION);
    }

    /** How many moves of the present attempt have entered a wrong digit. Undoing one does not take it off the count. */
    public int mistakes() {
        return (int) inAttempt(mistakes).filter(cells -> !cells.isEmpty()).count();
    }

    /** Whether a restart would change anything. */
    public boolean canRestart() {
        return !isWon() && inAttempt(events).anyMatch(event -> event.kind() != Event.Kind.BOOKMARK);
    }

    public Optional<Position> bookmark() {
        return history.bookmark();
    }

    public boolean canUndo() {
        return history.canUndo() && !isWon();
    }

    public boolean canRedo() {
        return history.canRedo() && !isWon();
    }

    /** Makes the move; false if it changes nothing. */
    public boolean play(Move move) {
        return record(Event.Kind.MOVE, move);
    }

    /** Records any event but a move; false if nothing came of it. Hints count once until something else happens. */
    public boolean act(Event.Kind kind) {
        boolean again = kind == Event.Kind.HINT
                && !events.isEmpty()
                && events.get(events.size() - 1).kind() == kind;
        return !again && record(kind, null);
    }

    /**
     * Call when the wrong digits are marked on the board. That is recorded once, unless the marks tell nothing: a cell's
     * first wrong digit, if it clashes with another, is a slip that anyone can see.
     */
    public boolean noteMarkedMistakes() {
        CellSet clashes = position().grid().conflicts();
        CellSet telling = position()
                .wrongEntries(puzzle().solution())
                .filter(cell -> !clashes.contains(cell)
                        || mistakes.stream()
                                        .filter(cells -> cells.contains(cell))
                                        .count()
                                > 1);
        return !telling.isEmpty() && !has(Event.Kind.CORRECTION) && act(Event.Kind.CORRECTION);
    }

    /** Records that the present attempt has reached the limit of mistakes; false if it has not, or that is known. */
    public boolean noteLimit() {
        return mistakes() >= MISTAKE_LIMIT
                && inAttempt(events).noneMatch(event -> event.kind() == Event.Kind.LIMIT)
                && act(Event.Kind.LIMIT);
    }

    public boolean hasJustReachedLimit() {
        return !events.isEmpty() && events.get(events.size() - 1).kind() == Event.Kind.LIMIT;
    }

    /** Fills in the rest, if {@link AutoFinish} can. */
    public void finishSingles() {
        AutoFinish.of(position(), puzzle()).ifPresent(rest -> {
            if (position().cellsLeft() > AutoFinish.lastCells(position().rules())) {
                act(Event.Kind.FINISH);
            }
            play(rest);
        });
    }

    /** Undoes until no mistake is left. The moves can still be redone. False if there was nothing to undo. */
    public boolean undoMistakes() {
        boolean undone = false;
        while (canUndo() && !position().mistakes(puzzle().solution()).isEmpty()) {
            undone |= act(Event.Kind.UNDO);
        }
        return undone;
    }

    public GameRecord toRecord() {
        return new GameRecord(id(), puzzle(), origin(), opened.daily(), clock.millis(), events, source());
    }

    private boolean has(Event.Kind kind) {
        return events.stream().anyMatch(event -> event.kind() == kind);
    }

    private Timing timingOfPlay() {
        if (!history.attempt().isFirst() || events.stream().anyMatch(event -> event.move() instanceof Move.Restart)) {
            return Timing.RESTARTED;
        }
        if (hints() > 0) {
            return Timing.HELPED;
        }
        if (has(Event.Kind.FINISH)) {
            return Timing.FILLED_IN;
        }
        if (has(Event.Kind.LIMIT)) {
            return Timing.OVER_LIMIT;
        }
        return has(Event.Kind.CORRECTION) ? Timing.CORRECTED : Timing.FAIR;
    }

    /** The part of a list, with an item for each event, that belongs to the present attempt. */
    private <T> Stream<T> inAttempt(List<T> byEvent) {
        return byEvent.subList(history.attempt().events(), byEvent.size()).stream();
    }

    private void add(Event event, Position before) {
        events.add(event);
        mistakes.add(
                event.kind() == Event.Kind.MOVE
                        ? position().wrongEntriesSince(before, puzzle().solution())
                        : CellSet.NONE);
    }

    private boolean record(Event.Kind kind, @Nullable Move move) {
        Event event = new Event(clock.millis(), kind, move);
        Position before = position();
        if (isWon() || !history.follow(event)) {
            return false;
        }
        add(event, before);
        if (isWon()) {
            clock.setRunning(false);
        }
        return true;
    }
}
