package nonet.engine.solve;

import nonet.engine.cell.Cell;

/**
 * Sets of cells of the classic board as bits, and what can be worked out about one digit's places.
 *
 * <p>A set takes two words. The upper word has the top band from bit 0 and the middle band from bit 32; the lower word
 * has the bottom band from bit 0. A row takes ten bits: nine cells and a guard, which catches a carry or a borrow, so
 * that one addition or subtraction works on every row of a word. A cell's <i>spot</i> is the number of its bit, plus 64
 * in the lower word.
 */
final class Bands {
    private static final int ROW = 0x1FF;

    /** Multiplying a set of columns by this gives their cells in a band. */
    private static final int EVERY_ROW = 1 | 1 << 10 | 1 << 20;

    private static final long FIRST_COLUMN = EVERY_ROW | (long) EVERY_ROW << 32;
    private static final long GUARDS = FIRST_COLUMN << 9;

    /** A triad is the three cells that a row shares with a box. These are the first cells of all of them. */
    private static final long TRIADS = FIRST_COLUMN * 0b001_001_001;

    static final long UPPER_CELLS = FIRST_COLUMN * ROW;
    static final long LOWER_CELLS = (long) EVERY_ROW * ROW;

    /** For a band's triads, as bit {@code 3 * box + row}: the cells of those that are part of some complete layout. */
    private static final int[] VIABLE = new int[512];

    /** For a set of columns: a band's cells one column to the right of them, wrapping round within the box. */
    private static final int[] RIGHT = new int[512];

    /** For a set of columns: a band's cells one column to the left of them. */
    private static final int[] LEFT = new int[512];

    private static final int[] SPOTS = new int[Cell.CLASSIC_COUNT];
    private static final int[] CELLS = new int[128];
    private static final long[] UPPER_PEERS = new long[128];
    private static final long[] LOWER_PEERS = new long[128];

    static {
        for (int bits = 0; bits <= ROW; bits++) {
            VIABLE[bits] = viableCells(bits);
            RIGHT[bits] = ((bits << 1 & 0b110_110_110) | (bits >> 2 & 0b001_001_001)) * EVERY_ROW;
            LEFT[bits] = ((bits >> 1 & 0b011_011_011) | (bits << 2 & 0b100_100_100)) * EVERY_ROW;
        }
        for (int cell = 0; cell < Cell.CLASSIC_COUNT; cell++) {
            int band = cell / 27;
            int row = cell / 9 % 3;
            int column = cell % 9;
            int spot = 32 * band + 10 * row + column;
            SPOTS[cell] = spot;
            CELLS[spot] = cell;
            long rowAndBox = ((long) ROW << (10 * row)) | ((EVERY_ROW * 0b111L) << (column / 3 * 3));
            UPPER_PEERS[spot] = FIRST_COLUMN << column;
            LOWER_PEERS[spot] = (long) EVERY_ROW << column;
            long[] peers = band < 2 ? UPPER_PEERS : LOWER_PEERS;
            peers[spot] = (peers[spot] | rowAndBox << (band % 2 * 32)) & ~bit(spot);
        }
    }

    private Bands() {}

    static int spot(int cell) {
        return SPOTS[cell];
    }

    static int cell(int spot) {
        return CELLS[spot];
    }

    /** 0 for a spot in the upper word, 1 for one in the lower. */
    static int half(int spot) {
        return spot >> 6;
    }

    /** The spot's bit within its word. */
    static long bit(int spot) {
        return 1L << (spot & 63);
    }

    static long upperPeers(int spot) {
        return UPPER_PEERS[spot];
    }

    static long lowerPeers(int spot) {
        return LOWER_PEERS[spot];
    }

    /** Narrows each row that has one of the forced places to that place, or to the first if it has several. */
    static long force(long places, long forced) {
        long wanted = places & forced;
        long lessOne = (wanted | GUARDS) - FIRST_COLUMN;
        return (places & ~guardedRows(lessOne)) | (wanted & ~lessOne);
    }

    /** The places that have another in their row. */
    static long undecided(long places) {
        long afterFirst = places & ((places | GUARDS) - FIRST_COLUMN);
        return places & guardedRows(afterFirst + UPPER_CELLS);
    }

    /** The places of an upper word that leave the digit a triad in each row and each box of their band. */
    static long viableUpper(long places) {
        long triads = triads(places);
        return places & (VIABLE[first(triads)] | (long) VIABLE[second(triads)] << 32);
    }

    /** The places of a lower word that {@link #viableUpper} would leave. */
    static long viableLower(long places) {
        return places & VIABLE[first(triads(places))];
    }

    /** The columns that each band of the word uses, to be read with {@link #first} and {@link #second}. */
    static long columns(long places) {
        return places | places >>> 10 | places >>> 20;
    }

    /** The lowest nine bits of a word's first band. */
    static int first(long word) {
        return (int) word & ROW;
    }

    /** The lowest nine bits of a word's second band. */
    static int second(long word) {
        return (int) (word >>> 32) & ROW;
    }

    /** Given the columns of two bands, the cells of the third that leave each of them another column of the box. */
    static long leftBy(int one, int other) {
        return (RIGHT[one] & LEFT[other]) | (LEFT[one] & RIGHT[other]);
    }

    /** Every cell of the rows whose guard is set. */
    private static long guardedRows(long word) {
        long guards = word & GUARDS;
        return guards - (guards >>> 9);
    }

    /** Gathers the triads that hold a place into the lowest nine bits of each band. */
    private static long triads(long places) {
        long held = (places | places >>> 1 | places >>> 2) & TRIADS;
        return held | held >>> 9 | held >>> 18;
    }

    /** Tries the six ways to give each row a box of its own. */
    private static int viableCells(int triads) {
        int cells = 0;
        for (int top = 0; top < 3; top++) {
            for (int shift = 1; shift < 3; shift++) {
                int middle = (top + shift) % 3;
                int bottom = 3 - top - middle;
                int layout = 1 << (3 * top) | 2 << (3 * middle) | 4 << (3 * bottom);
                if ((triads & layout) == layout) {
                    cells |= 7 << (3 * top) | 7 << (10 + 3 * middle) | 7 << (20 + 3 * bottom);
                }
            }
        }
        return cells;
    }
}
