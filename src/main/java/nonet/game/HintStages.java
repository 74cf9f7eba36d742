package nonet.game;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How much of a hint the player has asked to see. A deduction has three stages: where to look, which technique, and
 * why. A mistake has two: that there is one, and where.
 */
public final class HintStages {
    private static final int OF_DEDUCTION = 3;
    private static final int OF_MISTAKE = 2;

    private @Nullable Hint hint;
    private int stage;
    private boolean made;

    /**
     * Asks for the next stage. Requests that come while the hint is still being worked out count too.
     *
     * @return whether this was the first request, so that a hint must now be found and passed to {@link #show}
     */
    public boolean advance() {
        stage = Math.min(stage + 1, count());
        return hint == null && stage == 1;
    }

    /** A mistake always starts at its first stage, so that the player may look for it unaided. */
    public void show(Hint found) {
        hint = found;
        stage = found instanceof Hint.Deduction ? Math.max(1, stage) : 1;
    }

    /** Goes straight to the last stage. */
    public void skip() {
        stage = count();
    }

    /** Keeps the hint in view although its move has been made. */
    public void markMade() {
        made = true;
    }

    public boolean isMade() {
        return made;
    }

    public void close() {
        made = false;
        hint = null;
        stage = 0;
    }

    public Optional<Hint> hint() {
        return Optional.ofNullable(hint);
    }

    /** The stage that shows, counted from 1. */
    public int stage() {
        return stage;
    }

    public int count() {
        return hint == null || hint instanceof Hint.Deduction ? OF_DEDUCTION : OF_MISTAKE;
    }

    /** Whether all of the hint shows, and only its move is left to make. */
    public boolean isComplete() {
        return hint != null && stage == count();
    }
}
