package nonet.storage;

import java.time.Instant;
import nonet.game.GameRecord;
import nonet.game.Position;

/** An unfinished game, with the position that it has reached and the time when it was last saved. */
public record SavedGame(GameRecord record, Position position, Instant when) {
    static SavedGame of(GameRecord record, Instant when) {
        return new SavedGame(record, record.history().current(), when);
    }

    boolean isWon() {
        return position.grid().equals(record.puzzle().solution());
    }
}
