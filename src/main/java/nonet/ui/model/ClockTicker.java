package nonet.ui.model;

import javax.swing.Timer;
import nonet.game.Game;
import nonet.game.GameClock;

/** Runs an action at each second of the game's clock, and sleeps while that stands still. */
public final class ClockTicker implements Session.Listener {
    private final Session session;
    private final Timer timer;

    public ClockTicker(Session session, Runnable action) {
        this.session = session;
        this.timer = new Timer(0, event -> {
            action.run();
            start();
        });
        timer.setRepeats(false);
    }

    @Override
    public void switched(Game old) {
        start();
    }

    @Override
    public void breakChanged() {
        start();
    }

    public void start() {
        GameClock clock = session.game().clock();
        timer.stop();
        if (clock.isRunning()) {
            timer.setInitialDelay((int) (1000 - clock.millis() % 1000) + 5);
            timer.start();
        }
    }

    public void stop() {
        timer.stop();
    }
}
