package nonet.engine.solve;

import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;

/**
 * Cells that all see each other, as one part of a {@link Balance}. Sets of totals are the bits of a {@code long}. A
 * term that is taken away counts each digit as 10 less that digit, so that all terms can be added.
 */
final class Term {
    /** For a number of different digits and a mask to take them from: the totals that they can have. */
    private static final long[][] TOTALS = totals();

    private static final int[] REVERSED = reversed();

    private final int[] cells;
    private final boolean takenAway;

    /** As of the last {@link #totals(Domains)}: the cells with a choice of digits, and what they can count. */
    private final int[] open;

    private final int[] options;
    private final long[] reachable;
    private int count;
    private int available;
    private int settled;

    Term(CellSet cells, boolean takenAway) {
        this.cells = cells.indexes();
        this.takenAway = takenAway;
        open = new int[cells.size()];
        options = new int[cells.size()];
        reachable = new long[cells.size()];
    }

    /** The totals that the cells may still have. */
    long totals(Domains board) {
        count = 0;
        available = 0;
        settled = 0;
        long totals = 1;
        for (int cell : cells) {
            int mask = turned(board.masks[cell]);
            if (Domains.isSingle(mask)) {
                settled += Domains.digit(mask);
            } else {
                available |= mask;
                open[count] = cell;
                options[count] = mask;
                reachable[count++] = totals;
                totals = Balance.add(totals, mask << 1);
            }
        }
        return (totals & TOTALS[count][available]) << settled;
    }

    /** Removes the digits that lead to none of these totals; false if that empties a cell. */
    boolean keep(Domains board, long totals) {
        long wanted = totals >>> settled;
        int usable = 0;
        int needed = 0;
        for (int rest = available; rest != 0; rest &= rest - 1) {
            int digit = Integer.lowestOneBit(rest);
            usable |= (TOTALS[count - 1][available ^ digit] << Domains.digit(digit) & wanted) != 0 ? digit : 0;
            needed |= (TOTALS[count][available ^ digit] & wanted) == 0 ? digit : 0;
        }
        // Going back, the wanted totals are those that the later cells can complete.
        for (int index = count - 1; index >= 0; index--) {
            long before = 0;
            int useful = 0;
            for (int rest = options[index] & usable; rest != 0; rest &= rest - 1) {
                long from = wanted >>> Domains.digit(rest) & reachable[index];
                before |= from;
                useful |= from != 0 ? Integer.lowestOneBit(rest) : 0;
            }
            if (useful != options[index] && !board.keep(open[index], turned(useful))) {
                return false;
            }
            wanted = before;
        }
        return board.requireAmong(turned(needed), cells);
    }

    /** Turns a mask of digits into a mask of what they count, or back. */
    private int turned(int mask) {
        return takenAway ? REVERSED[mask] : mask;
    }

    private static int[] reversed() {
        int[] table = new int[DigitSet.CLASSIC.mask() + 1];
        for (int mask = 0; mask < table.length; mask++) {
            table[mask] = Integer.reverse(mask) >>> (Integer.SIZE - 9);
        }
        return table;
    }

    private static long[][] totals() {
        long[][] table = new long[10][DigitSet.CLASSIC.mask() + 1];
        table[0][0] = 1;
        for (int mask = 1; mask <= DigitSet.CLASSIC.mask(); mask++) {
            int others = mask & (mask - 1);
            table[0][mask] = 1;
            for (int size = 1; size < table.length; size++) {
                table[size][mask] = table[size][others] | table[size - 1][others] << Domains.digit(mask);
            }
        }
        return table;
    }
}
