package nonet.ui.model;

import java.time.LocalDate;
import java.util.function.Supplier;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.game.Position;
import nonet.progress.Result;
import nonet.storage.Store;

/** Keeps the data folder in step with the session: the game after each change, and its result when it starts or ends. */
public final class Autosave implements Session.Listener {
    private static final long CLOCK_INTERVAL_MILLIS = 15_000;

    private final Session session;
    private final Store store;
    private final Supplier<LocalDate> today;
    private boolean counted;
    private long savedMillis;

    public Autosave(Session session, Store store, Supplier<LocalDate> today) {
        this.session = session;
        this.store = store;
        this.today = today;
        begin();
    }

    /** The old game is kept to be continued, if it is worth that. */
    @Override
    public void switched(Game old) {
        GameRecord record = old.toRecord();
        boolean keep = !old.isWon() && record.isWorthKeeping();
        if (keep) {
            store.save(record);
        }
        begin();
        if (keep) {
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
        save();
        if (!counted || game.isWon()) {
            counted = true;
            store.saveResult(Result.of(game, today.get()));
        }
        if (game.isWon()) {
            store.delete(game.id());
        }
    }

    @Override
    public void breakChanged() {
        save();
    }

    /** Call as the clock runs, so that a crash loses little of the time spent thinking. */
    public void tick() {
        if (session.game().clock().millis() - savedMillis >= CLOCK_INTERVAL_MILLIS) {
            save();
        }
    }

    public void save() {
        Game game = session.game();
        savedMillis = game.clock().millis();
        if (!game.isWon()) {
            store.save(game.toRecord());
        }
    }

    private void begin() {
        counted = session.game().isStarted();
        save();
        store.saveSetting(Settings.LAST_GAME.key(), session.game().id());
    }
}
