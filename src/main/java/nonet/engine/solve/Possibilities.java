package nonet.engine.solve;

import java.util.Arrays;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Rules;

/**
 * The digits that each cell can still hold, as masks whose bit 0 is the digit 1. A cell that is down to one digit takes
 * it from its peers; all else is up to the constraints, which are put on the agenda when one of their cells changes.
 */
final class Possibilities {
    final int[] masks = new int[Cell.COUNT];

    /** The same by digit: the cells that can hold it. */
    private final long[] lowPlaces = new long[9];

    private final long[] highPlaces = new long[9];

    private final long[] lowPeers = new long[Cell.COUNT];
    private final long[] highPeers = new long[Cell.COUNT];
    private final Agenda agenda;

    /** Cells that are down to one digit, which their peers have yet to lose. */
    private final int[] settled = new int[Cell.COUNT];

    private int settledCount;

    /** A state to come back to. */
    final class Saved {
        private final int[] savedMasks = masks.clone();
        private final long[] savedLow = lowPlaces.clone();
        private final long[] savedHigh = highPlaces.clone();
    }

    Possibilities(Rules rules, Agenda agenda) {
        this.agenda = agenda;
        for (Cell cell : rules.cells()) {
            for (Cell peer : rules.peers(cell)) {
                lowPeers[cell.index()] |= lowBit(peer.index());
                highPeers[cell.index()] |= highBit(peer.index());
            }
        }
    }

    static boolean isSingle(int mask) {
        return (mask & (mask - 1)) == 0;
    }

    /** The lowest digit of a mask. */
    static int digit(int mask) {
        return Integer.numberOfTrailingZeros(mask) + 1;
    }

    /** A set of cells takes two words: the low one for cells 0 to 63, and the high one for the rest. */
    static long lowBit(int cell) {
        return (1L - (cell >> 6)) << cell;
    }

    static long highBit(int cell) {
        return (long) (cell >> 6) << cell;
    }

    /** Starts again with these digits in every cell, and every constraint still to be asked. */
    void reset(int digits) {
        Arrays.fill(masks, digits);
        Arrays.fill(lowPlaces, -1);
        Arrays.fill(highPlaces, -1);
        settledCount = 0;
        agenda.addAll();
    }

    /**
     * Takes a copy of the state. Call it only after {@link #propagate}, since changes that wait to be followed up are
     * not saved.
     */
    Saved save() {
        return new Saved();
    }

    void restore(Saved saved) {
        System.arraycopy(saved.savedMasks, 0, masks, 0, masks.length);
        System.arraycopy(saved.savedLow, 0, lowPlaces, 0, lowPlaces.length);
        System.arraycopy(saved.savedHigh, 0, highPlaces, 0, highPlaces.length);
        settledCount = 0;
        agenda.clear();
    }

    /** Leaves the cell only those of its digits that are in the mask; false if there are none. */
    boolean keep(int cell, int digits) {
        return (masks[cell] & ~digits) == 0 || remove(cell, masks[cell] & ~digits);
    }

    /** Each of the digits is in one of the cells, so it goes from every cell that sees all of its places among them. */
    boolean confine(int digits, Group group) {
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            int digit = Integer.numberOfTrailingZeros(rest);
            long low = lowPlaces[digit] & group.low;
            long high = highPlaces[digit] & group.high;
            boolean possible = switch (Long.bitCount(low) + Long.bitCount(high)) {
                case 0 -> false;
                case 1 -> keep(firstCell(low, high), 1 << digit);
                default -> removeFromCommonPeers(digit, low, high);
            };
            if (!possible) {
                return false;
            }
        }
        return true;
    }

    /** Follows up every change until nothing more follows; false if that ends in a contradiction. */
    boolean propagate() {
        while (clearPeers()) {
            Constraint next = agenda.next();
            if (next == null) {
                return true;
            }
            if (!next.narrow(this)) {
                return false;
            }
        }
        return false;
    }

    private boolean remove(int cell, int digits) {
        int left = masks[cell] ^ digits;
        if (left == 0) {
            return false;
        }
        masks[cell] = left;
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            lowPlaces[Integer.numberOfTrailingZeros(rest)] ^= lowBit(cell);
            highPlaces[Integer.numberOfTrailingZeros(rest)] ^= highBit(cell);
        }
        agenda.changed(cell);
        if (isSingle(left)) {
            settled[settledCount++] = cell;
        }
        return true;
    }

    private boolean clearPeers() {
        while (settledCount > 0) {
            int cell = settled[--settledCount];
            int digit = Integer.numberOfTrailingZeros(masks[cell]);
            if (!removeFrom(digit, lowPeers[cell], highPeers[cell])) {
                return false;
            }
        }
        return true;
    }

    private boolean removeFromCommonPeers(int digit, long lowCells, long highCells) {
        long low = -1;
        long high = -1;
        for (long rest = lowCells; rest != 0; rest &= rest - 1) {
            low &= lowPeers[Long.numberOfTrailingZeros(rest)];
            high &= highPeers[Long.numberOfTrailingZeros(rest)];
        }
        for (long rest = highCells; rest != 0; rest &= rest - 1) {
            low &= lowPeers[Long.SIZE + Long.numberOfTrailingZeros(rest)];
            high &= highPeers[Long.SIZE + Long.numberOfTrailingZeros(rest)];
        }
        return removeFrom(digit, low, high);
    }

    /** The digit counts from 0 here. */
    private boolean removeFrom(int digit, long lowCells, long highCells) {
        while (((lowPlaces[digit] & lowCells) | (highPlaces[digit] & highCells)) != 0) {
            if (!remove(firstCell(lowPlaces[digit] & lowCells, highPlaces[digit] & highCells), 1 << digit)) {
                return false;
            }
        }
        return true;
    }

    private static int firstCell(long low, long high) {
        return low != 0 ? Long.numberOfTrailingZeros(low) : Long.SIZE + Long.numberOfTrailingZeros(high);
    }
}
