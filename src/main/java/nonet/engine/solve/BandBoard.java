package nonet.engine.solve;

import java.util.Arrays;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;

/**
 * A classic board during a search, in the words that {@link Bands} describes, with singles and locked candidates to
 * narrow it. Digits count from 0 here, and a set of them is a mask.
 *
 * <p>A mispredicted branch costs as much as dozens of operations on bits, so most work is done without first asking
 * whether it is needed.
 */
final class BandBoard {
    static final int EVERY_DIGIT = 0x1FF;

    /** Each digit has four words: the upper and lower of its candidates, then those of the cells where it stands. */
    private static final int STRIDE = 4;

    private static final int LOWER = 1;
    private static final int PLACED = 2;

    /** After the digits come the two words of the cells that are still open. */
    private static final int OPEN = 9 * STRIDE;

    /** For what a grid has in a cell, a blank or 1 to 9: the words in which loading gathers such cells. */
    private static final int[] GATHERED_AT = {OPEN, 0, 4, 8, 12, 16, 20, 24, 28, 32};

    private final long[] words = new long[OPEN + 2];

    /** Starts from the grid, with each given as the only candidate of its cell. */
    void load(Grid grid) {
        long[] w = words;
        Arrays.fill(w, 0);
        for (int cell = 0; cell < Cell.CLASSIC_COUNT; cell++) {
            int spot = Bands.spot(cell);
            w[GATHERED_AT[grid.get(new Cell(cell))] + Bands.half(spot)] |= Bands.bit(spot);
        }
        for (int at = 0; at < OPEN; at += STRIDE) {
            w[at] = Bands.force(w[at] | w[OPEN], w[at]);
            w[at + LOWER] = Bands.force(w[at + LOWER] | w[OPEN + LOWER], w[at + LOWER]);
        }
        w[OPEN] = Bands.UPPER_CELLS;
        w[OPEN + LOWER] = Bands.LOWER_CELLS;
    }

    void copy(BandBoard other) {
        System.arraycopy(other.words, 0, words, 0, OPEN + 2);
    }

    /** The digit's candidates in the upper word (half 0) or the lower (half 1). */
    long candidates(int digit, int half) {
        return words[STRIDE * digit + half];
    }

    /** The cells with no digit yet in the upper word (half 0) or the lower (half 1). */
    long open(int half) {
        return words[OPEN + half];
    }

    /** The candidates of an open cell. */
    int digitsAt(int spot) {
        int digits = 0;
        for (int digit = 0; digit < 9; digit++) {
            digits |= ((int) (candidates(digit, Bands.half(spot)) >>> spot) & 1) << digit;
        }
        return digits;
    }

    /** Strikes the digit from the cell's peers, so that {@link #propagate} places it. */
    void choose(int digit, int spot) {
        words[STRIDE * digit] &= ~Bands.upperPeers(spot);
        words[STRIDE * digit + LOWER] &= ~Bands.lowerPeers(spot);
    }

    void strike(int digit, int spot) {
        words[STRIDE * digit + Bands.half(spot)] &= ~Bands.bit(spot);
    }

    /**
     * Follows up changes to the digits until nothing more follows; false if that ends in a contradiction.
     *
     * <p>It works in rounds. Placing a digit only closes the cell. The other digits that had it, and those that are now
     * the last in a cell, are found all at once after the round, and make up the next.
     */
    boolean propagate(int changed) {
        long upperSingles = 0;
        long lowerSingles = 0;
        int round = changed;
        do {
            int unsettled = 0;
            for (; round != 0; round &= round - 1) {
                unsettled |= settle(Integer.numberOfTrailingZeros(round), upperSingles, lowerSingles);
                if (unsettled < 0) {
                    return false;
                }
            }
            long upperOnce = 0;
            long upperTwice = 0;
            long lowerOnce = 0;
            long lowerTwice = 0;
            for (int digit = 0; digit < 9; digit++) {
                upperTwice |= upperOnce & candidates(digit, 0);
                upperOnce |= candidates(digit, 0);
                lowerTwice |= lowerOnce & candidates(digit, 1);
                lowerOnce |= candidates(digit, 1);
            }
            if (((open(0) & ~upperOnce) | (open(1) & ~lowerOnce)) != 0) {
                return false;
            }
            upperSingles = open(0) & ~upperTwice;
            lowerSingles = open(1) & ~lowerTwice;
            round = unsettled | digitsIn(upperSingles | ~open(0), lowerSingles | ~open(1));
        } while (round != 0);
        return true;
    }

    /**
     * Gives the digit its naked singles, applies locked candidates along the bands, down the stacks and along the bands
     * again, and places it wherever a row has one cell left. Returns -1 if it cannot fill some house, its own bit if
     * the last step struck something that the stacks have not seen, and otherwise 0.
     */
    private int settle(int digit, long upperSingles, long lowerSingles) {
        long[] w = words;
        int at = STRIDE * digit;
        long upper = (w[at] & w[OPEN]) | w[at + PLACED];
        long lower = (w[at + LOWER] & w[OPEN + LOWER]) | w[at + PLACED + LOWER];
        upper = Bands.viableUpper(Bands.force(upper, upperSingles));
        lower = Bands.viableLower(Bands.force(lower, lowerSingles));

        long columns = Bands.columns(upper);
        int top = Bands.first(columns);
        int middle = Bands.second(columns);
        int bottom = Bands.first(Bands.columns(lower));
        long stackedUpper = upper & (Bands.leftBy(middle, bottom) | Bands.leftBy(top, bottom) << 32);
        long stackedLower = lower & Bands.leftBy(top, middle);

        upper = Bands.viableUpper(stackedUpper);
        lower = Bands.viableLower(stackedLower);
        if ((int) upper == 0 || upper >>> 32 == 0 || lower == 0) {
            return -1;
        }
        keep(at, OPEN, upper);
        keep(at + LOWER, OPEN + LOWER, lower);
        return anyOf((upper ^ stackedUpper) | (lower ^ stackedLower)) << digit;
    }

    /** Stores one word of a digit's places, split into candidates and placed cells, and closes the latter. */
    private void keep(int at, int open, long places) {
        long undecided = Bands.undecided(places);
        long placed = places ^ undecided;
        words[at] = undecided;
        words[at + PLACED] = placed;
        words[open] &= ~placed;
    }

    /** The digits that have a candidate among the cells. */
    private int digitsIn(long upper, long lower) {
        int digits = 0;
        for (int digit = 0; digit < 9; digit++) {
            digits |= anyOf((candidates(digit, 0) & upper) | (candidates(digit, 1) & lower)) << digit;
        }
        return digits;
    }

    /** 1 if the word has a cell, otherwise 0. */
    private static int anyOf(long cells) {
        return (int) (-cells >>> 63);
    }

    boolean isSolved() {
        return (open(0) | open(1)) == 0;
    }

    /** The digits of a solved board. */
    Grid toGrid() {
        int[] digits = new int[Cell.CLASSIC_COUNT];
        for (int digit = 0; digit < 9; digit++) {
            for (int half = 0; half < 2; half++) {
                for (long rest = words[STRIDE * digit + PLACED + half]; rest != 0; rest &= rest - 1) {
                    digits[Bands.cell(64 * half + Long.numberOfTrailingZeros(rest))] = digit + 1;
                }
            }
        }
        return Grid.of(digits);
    }
}
