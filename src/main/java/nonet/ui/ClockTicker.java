package nonet.ui;

import javax.swing.Timer;
import nonet.game.Game;
import nonet.game.GameClock;
import nonet.ui.model.Session;

/** Runs an action at each second of the game's clock, and sleeps while that stands still. */
final class ClockTicker implements Session.Listener {
    private final Session session;
    private final Timer timer;

    ClockTicker(Session session, Runnable action) {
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

    void start() {
        GameClock clock = session.game().clock();
        timer.stop();
        if (clock.isRunning()) {
            timer.setInitialDelay((int) (1000 - clock.millis() % 1000) + 5);
            timer.start();
        }
    }

    void stop() {
        timer.stop();
    }
}
