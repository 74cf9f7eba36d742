package nonet.progress;

import java.time.LocalDate;
import nonet.game.Game;
import nonet.game.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A game as the statistics know it. It counts as played from its first move.
 *
 * @param daily the date whose daily puzzle it is, if it is one
 */
public record Result(
        String game,
        Kind kind,
        LocalDate date,
        boolean won,
        long millis,
        boolean helped,
        @Nullable LocalDate daily) {
    /** The game as it stands on this date. */
    public static Result of(Game game, LocalDate date) {
        return new Result(
                game.id(),
                game.kind(),
                date,
                game.isWon(),
                game.clock().millis(),
                game.isHelped(),
                game.daily().orElse(null));
    }
}
