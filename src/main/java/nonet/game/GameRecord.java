package nonet.game;

import java.time.LocalDate;
import java.util.List;
import nonet.engine.generate.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * All that there is to keep of a game.
 *
 * @param id unique among the player's games, and safe in a file name
 * @param daily the date whose daily puzzle this is, if it is one
 */
public record GameRecord(
        String id, Puzzle puzzle, Origin origin, @Nullable LocalDate daily, long millis, List<Event> events) {
    public GameRecord {
        events = List.copyOf(events);
    }

    /** A game of a generated puzzle that has not been touched. */
    public static GameRecord fresh(String id, Puzzle puzzle, @Nullable LocalDate daily) {
        return new GameRecord(id, puzzle, Origin.GENERATED, daily, 0, List.of());
    }

    /** Whether the player would miss the game. A generated puzzle that was never touched is as good as any other. */
    public boolean isWorthKeeping() {
        return !events.isEmpty() || origin == Origin.IMPORTED;
    }

    /** Replays the events. */
    public History history() {
        History history = new History(Position.start(puzzle.givens()));
        events.forEach(history::follow);
        return history;
    }
}
