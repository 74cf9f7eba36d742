package nonet.game;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import nonet.engine.generate.Puzzle;
import org.jspecify.annotations.Nullable;

/** A puzzle being played. Once it is won it takes no more moves. */
public final class Game {
    private final GameRecord opened;
    private final List<Event> events;
    private final History history;
    private final GameClock clock;

    /** Takes up a game with its clock stopped; {@code now} gives the time in milliseconds. */
    public Game(GameRecord record, LongSupplier now) {
        this.opened = record;
        this.events = new ArrayList<>(record.events());
        this.history = record.history();
        this.clock = new GameClock(record.millis(), now);
    }

    public String id() {
        return opened.id();
    }

    public Puzzle puzzle() {
        return opened.puzzle();
    }

    public Optional<LocalDate> daily() {
        return Optional.ofNullable(opened.daily());
    }

    public Origin origin() {
        return opened.origin();
    }

    public Position position() {
        return history.current();
    }

    public GameClock clock() {
        return clock;
    }

    public boolean isWon() {
        return position().grid().equals(puzzle().solution());
    }

    public boolean isStarted() {
        return !events.isEmpty();
    }

    /** Whether the player has seen a hint or the solution. */
    public boolean isHelped() {
        return events.stream().anyMatch(Event::isHelp);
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

    /** Undoes, redoes or notes help; false if nothing came of it. */
    public boolean act(Event.Kind kind) {
        return record(kind, null);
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
        return new GameRecord(id(), puzzle(), origin(), opened.daily(), clock.millis(), events);
    }

    private boolean record(Event.Kind kind, @Nullable Move move) {
        Event event = new Event(clock.millis(), kind, move);
        if (isWon() || !history.follow(event)) {
            return false;
        }
        events.add(event);
        if (isWon()) {
            clock.setRunning(false);
        }
        return true;
    }
}
