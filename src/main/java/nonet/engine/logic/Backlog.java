package nonet.engine.logic;

import java.util.Objects;

/**
 * Which houses, or which digits, each technique has yet to search. A step changes little of a board, and where a search found nothing it
 * will find nothing again until something there changes.
 */
final class Backlog {
    /** For each house or digit: a bit for each technique that has searched it in vain. Those that keep a backlog are among the first 64. */
    private final long[] searched;

    Backlog(int count) {
        searched = new long[count];
    }

    void reopen(int index) {
        searched[index] = 0;
    }

    /** The first index after this one that the technique has yet to search, or -1. Start after -1. */
    int next(Technique technique, int after) {
        long bit = 1L << technique.ordinal();
        for (int index = after + 1; index < searched.length; index++) {
            if ((searched[index] & bit) == 0) {
                return index;
            }
        }
        return -1;
    }

    /** Notes that there is nothing for the technique in the house or digit with this index. */
    void strike(Technique technique, int index) {
        searched[index] |= 1L << Objects.checkIndex(technique.ordinal(), Long.SIZE);
    }
}
