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
    private final List<Event> events = new ArrayList<>();
    private final History history;
    private final GameClock clock;
    private int mistakes;

    /** Takes up a game with its clock stopped; {@code now} gives the time in milliseconds. */
    public Game(GameRecord record, LongSupplier now) {
        this.opened = record;
        this.history = new History(Position.start(record.puzzle().givens()));
        this.clock = new GameClock(record.millis(), now);
        for (Event event : record.events()) {
            follow(event);
            events.add(event);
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

    public Position position() {
        return history.current();
    }

    public GameClock clock() {
        return clock;
    }

    public boolean isWon() {
        return position().grid().equals(puzzle().solution());
    }

    /** Whether the player has made a move or taken help. */
    public boolean isStarted() {
        return events.stream().anyMatch(event -> event.kind() != Event.Kind.BOOKMARK);
    }

    /** Whether the time sets no record: the player took help, had much filled in, or had solved the puzzle before. */
    public boolean isHelped() {
        return hints() > 0 || has(Event.Kind.FINISH) || origin() == Origin.REPLAYED;
    }

    /** How many times the player has taken help of any kind. */
    public int hints() {
        return (int) events.stream().filter(Event::isHelp).count();
    }

    public boolean hasSeenSolution() {
        return has(Event.Kind.SOLUTION);
    }

    /** How many moves have entered a wrong digit. Undoing one does not take it off the count. */
    public int mistakes() {
        return mistakes;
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
        return new GameRecord(id(), puzzle(), origin(), opened.daily(), clock.millis(), events);
    }

    private boolean has(Event.Kind kind) {
        return events.stream().anyMatch(event -> event.kind() == kind);
    }

    private boolean follow(Event event) {
        Position before = position();
        boolean followed = history.follow(event);
        if (event.kind() == Event.Kind.MOVE
                && !position().wrongEntriesSince(before, puzzle().solution()).isEmpty()) {
            mistakes++;
        }
        return followed;
    }

    private boolean record(Event.Kind kind, @Nullable Move move) {
        Event event = new Event(clock.millis(), kind, move);
        if (isWon() || !follow(event)) {
            return false;
        }
        events.add(event);
        if (isWon()) {
            clock.setRunning(false);
        }
        return true;
    }
}
