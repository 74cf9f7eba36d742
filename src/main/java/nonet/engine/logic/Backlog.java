package nonet.engine.logic;

/**
 * Which houses, or which digits, each technique has yet to search. A step changes little of a board, and where a search found nothing it
 * will find nothing again until something there changes. The first 64 indexes are bits of a long; any further ones are always searched.
 */
final class Backlog {
    /** The techniques that keep a backlog go no further than the strong links. */
    private static final int TECHNIQUES = Technique.FOUR_STRONG_LINKS.ordinal() + 1;

    private final int count;
    private final long all;
    private final long[] searched = new long[TECHNIQUES];

    /** Changes come many at a time, so they are gathered here until a technique asks. */
    private long changed;

    Backlog(int count) {
        this.count = count;
        all = bit(count) - 1;
    }

    static long bit(int index) {
        return index < Long.SIZE ? 1L << index : 0;
    }

    /** Takes the {@link #bit} of each index at which something has changed. */
    void reopen(long bits) {
        changed |= bits;
    }

    /** The first index after this one that the technique has yet to search, or -1. Start after -1. */
    int next(Technique technique, int after) {
        long open = all & ~(searched[technique.ordinal()] & ~changed) & -bit(after + 1);
        int next = open != 0 ? Long.numberOfTrailingZeros(open) : Math.max(after + 1, Long.SIZE);
        return next < count ? next : -1;
    }

    /** Notes that there is nothing for the technique in the house or digit with this index. */
    void strike(Technique technique, int index) {
        if (changed != 0) {
            for (int each = 0; each < TECHNIQUES; each++) {
                searched[each] &= ~changed;
            }
            changed = 0;
        }
        searched[technique.ordinal()] |= bit(index);
    }
}
