package nonet.engine.grid;

/**
 * Fits a combination of digits into as many cells, one digit to each. Sets of digits are masks, as in {@link DigitSet}.
 *
 * <p>The cells are a small house of their own, so singles and naked subsets remove exactly the digits that are in no way to fill them
 * (Hall's marriage theorem). A fitter keeps working memory, so give each thread its own.
 */
public final class Fitter {

    private final int[] left = new int[Sum.LARGEST_BOARD];
    private int count;
    private int undecided;

    /** Whether the first so many cells, with these options, can hold the combination. If so, adds what each could take to {@code usable}. */
    public boolean fit(int combination, int[] options, int cells, int[] usable) {
        load(combination, options, cells);
        do {
            if (!keepSingles(combination)) {
                return false;
            }
        } while (removeByNakedSubset(0, 0, 0));
        addLeftTo(usable);
        return true;
    }

    /** As {@link #fit}, without the subsets. It may let too much through where four or more cells are undecided, but a search gains time. */
    public boolean fitBySingles(int combination, int[] options, int cells, int[] usable) {
        load(combination, options, cells);
        if (!keepSingles(combination)) {
            return false;
        }
        addLeftTo(usable);
        return true;
    }

    private void load(int combination, int[] options, int cells) {
        count = cells;
        for (int cell = 0; cell < cells; cell++) {
            left[cell] = options[cell] & combination;
        }
    }

    private void addLeftTo(int[] usable) {
        for (int cell = 0; cell < count; cell++) {
            usable[cell] |= left[cell];
        }
    }

    /** Follows naked and hidden singles to the end; false if a cell is left with no digit, or a digit with no cell. */
    private boolean keepSingles(int combination) {
        int removed;
        do {
            int once = 0;
            int twice = 0;
            int taken = 0;
            undecided = 0;
            for (int cell = 0; cell < count; cell++) {
                int mask = left[cell];
                if (!isSingle(mask)) {
                    undecided++;
                } else if ((mask & ~taken) == 0) {
                    return false;
                } else {
                    taken |= mask;
                }
                twice |= once & mask;
                once |= mask;
            }
            if (once != combination) {
                return false;
            }
            if (((once & ~twice) ^ taken) == 0) {
                return true;
            }
            removed = 0;
            for (int cell = 0; cell < count; cell++) {
                int mask = left[cell];
                int own = mask & ~twice;
                if (!isSingle(own)) {
                    return false;
                }
                left[cell] = own != 0 ? own : isSingle(mask) ? mask : mask & ~taken;
                removed |= mask ^ left[cell];
            }
        } while (removed != 0);
        return true;
    }

    /** Extends the chosen cells, whose digits are the union, to a naked subset that takes a digit from another cell. True if one does. */
    private boolean removeByNakedSubset(int from, int chosen, int union) {
        for (int cell = from; cell < count && undecided >= 4; cell++) {
            int digits = union | left[cell];
            // A larger subset would leave the other cell a hidden single.
            if (!isSingle(left[cell]) && Integer.bitCount(digits) <= undecided - 2) {
                int cells = chosen | 1 << cell;
                if (Integer.bitCount(digits) == Integer.bitCount(cells)
                        ? removeFromOthers(cells, digits)
                        : removeByNakedSubset(cell + 1, cells, digits)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean removeFromOthers(int cells, int digits) {
        int removed = 0;
        for (int cell = 0; cell < count; cell++) {
            if ((cells >> cell & 1) == 0) {
                removed |= left[cell] & digits;
                left[cell] &= ~digits;
            }
        }
        return removed != 0;
    }

    /** True for no digit too. */
    private static boolean isSingle(int mask) {
        return (mask & (mask - 1)) == 0;
    }
}
