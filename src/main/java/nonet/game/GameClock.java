package nonet.game;

import java.util.function.LongSupplier;

/**
 * Playing time. It adds up only while the clock runs, and a running clock must be read every second or so. A longer
 * gap between two readings means that the computer slept or the program was stalled, and adds nothing. The system's
 * steady clock cannot tell us: on Windows it runs on through sleep.
 */
public final class GameClock {
    private static final long LONGEST_GAP_MILLIS = 4000;

    private final LongSupplier now;
    private long millis;
    private long lastRead;
    private boolean running;

    /** A stopped clock that shows so many milliseconds, and reads the time in milliseconds from {@code now}. */
    public GameClock(long millis, LongSupplier now) {
        this.millis = millis;
        this.now = now;
    }

    public long millis() {
        advance();
        return millis;
    }

    public boolean isRunning() {
        return running;
    }

    public void setRunning(boolean run) {
        advance();
        running = run;
    }

    private void advance() {
        long time = now.getAsLong();
        long gap = time - lastRead;
        lastRead = time;
        if (running && gap > 0 && gap <= LONGEST_GAP_MILLIS) {
            millis += gap;
        }
    }
}
