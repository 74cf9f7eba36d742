package nonet.engine.logic;

/**
 * The houses, or the digits, that each technique has yet to search, as bit sets. A step changes little of a board, and
 * where a search found nothing it will find nothing again until something there changes.
 */
final class Backlog {
    private static final int TECHNIQUES = Technique.values().length;

    private final int all;
    private final int[] searched = new int[TECHNIQUES];

    /** Changes come many at a time, so they are gathered here until a technique asks. */
    private int changed;

    Backlog(int count) {
        all = (1 << count) - 1;
    }

    void reopen(int some) {
        changed |= some;
    }

    int of(Technique technique) {
        if (changed != 0) {
            int unchanged = ~changed;
            for (int index = 0; index < searched.length; index++) {
                searched[index] &= unchanged;
            }
            changed = 0;
        }
        return all & ~searched[technique.ordinal()];
    }

    /** Notes that there is nothing for the technique in the house or digit with this index. */
    void strike(Technique technique, int index) {
        searched[technique.ordinal()] |= 1 << index;
    }
}
