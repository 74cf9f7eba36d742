package nonet.ui.model;

import java.time.LocalDate;
import java.util.function.Supplier;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.game.Position;
import nonet.progress.Result;
import nonet.storage.Store;

/**
 * Keeps the data folder in step with the session: the game after each change, its result when it starts and ends, and
 * which game to open next time.
 */
public final class Autosave implements Session.Listener {
    private static final long CLOCK_INTERVAL_MILLIS = 15_000;

    private final Session session;
    private final Store store;
    private final Supplier<LocalDate> today;
    private final boolean secondCopy;
    private boolean counted;

    /** True before {@link #begin} too, so that nothing is written while the window is opening. */
    private boolean remembered = true;

    private long savedMillis;

    /**
     * @param secondCopy whether another copy was running already. A game that is only looked at here then
     *     does not become the one to open next time.
     */
    public Autosave(Session session, Store store, Supplier<LocalDate> today, boolean secondCopy) {
        this.session = session;
        this.store = store;
        this.today = today;
        this.secondCopy = secondCopy;
        this.counted = session.game().isStarted();
    }

    /** The old game is kept to be continued, if it is worth that. A won one is on its way to the finished games. */
    @Override
    public void switched(Game old) {
        GameRecord record = old.toRecord();
        begin();
        if (old.isWon()) {
            return;
        }
        if (record.isWorthKeeping()) {
            store.save(record);
            store.release(old.id());
        } else {
            store.delete(old.id());
        }
    }

    @Override
    public void moved(Position before) {
        recorded();
    }

    @Override
    public void recorded() {
        Game game = session.game();
        // Another running copy may have been played in since the last move here.
        rememberGame();
        save();
        if (game.isWon()) {
            store.finish(game, today.get());
        } else if (!counted && game.isStarted()) {
            counted = true;
            store.saveResult(Result.of(game, today.get()));
        }
    }

    @Override
    public void breakChanged() {
        rememberIfShown();
        save();
    }

    /** Call as the clock runs, so that a crash loses little of the time spent thinking. */
    public void tick() {
        if (session.game().clock().millis() - savedMillis >= CLOCK_INTERVAL_MILLIS) {
            save();
        }
    }

    public void save() {
        GameRecord record = session.game().toRecord();
        savedMillis = record.millis();
        if (!session.game().isWon() && (remembered || record.isWorthKeeping())) {
            store.save(record);
        }
    }

    /** Takes up the session's game. Call it once the window is open. */
    public void begin() {
        Game game = session.game();
        counted = game.isStarted();
        remembered = false;
        rememberIfShown();
        save();
        if (game.isWon()) {
            // The game was won at a time when its result could not be written.
            store.finish(game, today.get());
        }
    }

    /** A game that the program made for itself at the start does not count until its board has shown. */
    private void rememberIfShown() {
        if (!remembered && !secondCopy && session.isPlayable()) {
            rememberGame();
        }
    }

    private void rememberGame() {
        remembered = true;
        store.saveSetting(Setting.LAST_GAME.key(), session.game().id());
    }
}
