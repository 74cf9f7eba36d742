package nonet.engine.solve;

/**
 * Look-up tables for one digit in one band. A band is three rows, held in 27 bits, nine to a row. It splits into
 * nine triads, the three cells that a row shares with a box, and the digit takes one triad per row and per box.
 */
final class BandTables {
    static final int ROW = 0x1FF;
    static final int BAND = 0x7FFFFFF;

    /** Multiplying a set of columns by this gives their cells in all three rows. */
    static final int EVERY_ROW = 1 | 1 << 9 | 1 << 18;

    /** For a row's places: the three bits of the triads that they touch. */
    static final int[] TRIADS = new int[512];

    /** For the nine bits of a band's triads: the cells of those that are part of some complete layout. */
    static final int[] VIABLE = new int[512];

    /** For the columns that a band uses: the cells left to other bands. A box with one column takes it from them. */
    static final int[] UNCLAIMED = new int[512];

    /** For the columns that only one band can serve: the cells left to it. A box cannot serve two columns. */
    static final int[] CONFINED = new int[512];

    /** For a cell: its peers within its own band. */
    static final int[] BAND_PEERS = new int[27];

    /** For a word: the word of the same digit in the next band, wrapping round. Add 9 to reach the band after that. */
    static final int[] IN_NEXT_BAND = new int[64];

    static {
        for (int word = 0; word < IN_NEXT_BAND.length; word++) {
            IN_NEXT_BAND[word] = (word + 9) % 27;
        }
        for (int bits = 0; bits < 512; bits++) {
            int claimed = 0;
            for (int box = 0; box < 3; box++) {
                int inBox = bits & 7 << (3 * box);
                TRIADS[bits] |= inBox == 0 ? 0 : 1 << box;
                claimed |= Integer.bitCount(inBox) == 1 ? inBox : 0;
                CONFINED[bits] |= inBox == 0 ? (7 << (3 * box)) * EVERY_ROW : 0;
            }
            UNCLAIMED[bits] = BAND & ~(claimed * EVERY_ROW);
            CONFINED[bits] |= claimed * EVERY_ROW;
            VIABLE[bits] = viable(bits);
        }
        for (int cell = 0; cell < 27; cell++) {
            int row = ROW << (cell / 9 * 9);
            int box = (7 << (cell % 9 / 3 * 3)) * EVERY_ROW;
            BAND_PEERS[cell] = (row | box) & ~(1 << cell);
        }
    }

    private BandTables() {}

    private static int viable(int triads) {
        int cells = 0;
        for (int top = 0; top < 3; top++) {
            for (int shift = 1; shift < 3; shift++) {
                int middle = (top + shift) % 3;
                int bottom = 3 - top - middle;
                int layout = 1 << top | 8 << middle | 64 << bottom;
                if ((triads & layout) == layout) {
                    cells |= 7 << (3 * top) | 7 << (9 + 3 * middle) | 7 << (18 + 3 * bottom);
                }
            }
        }
        return cells;
    }
}
