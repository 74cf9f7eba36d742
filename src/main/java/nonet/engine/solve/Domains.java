package nonet.engine.solve;

import java.util.Arrays;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Rules;

/**
 * The digits that each cell can still hold, as masks whose bit 0 is the digit 1. A cell that is down to one digit takes that digit from
 * its peers. All else is up to the constraints, which join the queue when one of their cells changes.
 */
final class Domains {
    /** Hardly any cell sees more of a digit's places than this. */
    private static final int MOST_SEEN_PLACES = 3;

    final int[] masks;

    /** A set of cells takes this many longs, with a bit for each cell index. */
    private final int words;

    /** For each digit, the set of cells that can hold it. */
    private final long[] places;

    /** For each cell, the set of its peers. */
    private final long[] peers;

    private final PropagationQueue queue;

    /** Cells that are down to one digit, which their peers have yet to lose. */
    private final int[] settled;

    private int settledCount;

    /** Working memory for {@link #requireAmong}. */
    private final int[] holders = new int[Cell.MOST_ROWS + 1];

    /** A state to come back to. */
    final class Saved {
        private final int[] savedMasks = masks.clone();
        private final long[] savedPlaces = places.clone();
    }

    Domains(Rules rules, PropagationQueue queue) {
        this.queue = queue;
        masks = new int[rules.indexCount()];
        settled = new int[masks.length];
        words = (masks.length + Long.SIZE - 1) / Long.SIZE;
        places = new long[rules.size() * words];
        peers = new long[masks.length * words];
        for (Cell cell : rules.cells()) {
            for (Cell peer : rules.peers(cell)) {
                peers[cell.index() * words + peer.index() / Long.SIZE] |= 1L << peer.index();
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

    /** Starts again with these digits in every cell, and every constraint in the queue. */
    void reset(int digits) {
        Arrays.fill(masks, digits);
        Arrays.fill(places, -1);
        settledCount = 0;
        queue.addAll();
    }

    /** Call this only after {@link #propagate}, since changes that wait to be followed up are not saved. */
    Saved save() {
        return new Saved();
    }

    void restore(Saved saved) {
        System.arraycopy(saved.savedMasks, 0, masks, 0, masks.length);
        System.arraycopy(saved.savedPlaces, 0, places, 0, places.length);
        settledCount = 0;
        queue.clear();
    }

    /** Leaves the cell only those of its digits that are in the mask; false if there are none. */
    boolean keep(int cell, int digits) {
        return (masks[cell] & ~digits) == 0 || remove(cell, masks[cell] & ~digits);
    }

    /** Each of the digits is in one of the cells, so it goes from every cell that sees all of its places among them. */
    boolean requireAmong(int digits, int[] cells) {
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            int digit = Integer.numberOfTrailingZeros(rest);
            int count = 0;
            for (int cell : cells) {
                holders[count] = cell;
                count += masks[cell] >> digit & 1;
            }
            if (count == 0
                    || !(count == 1
                            ? keep(holders[0], 1 << digit)
                            : count > MOST_SEEN_PLACES || removeFromCommonPeers(digit, count))) {
                return false;
            }
        }
        return true;
    }

    /** The constraint that is being revised says that it would find nothing more in the changes so far. */
    void skipOwnChanges() {
        queue.dismissLatest();
    }

    /** Follows up every change until nothing more follows; false if that ends in a contradiction. */
    boolean propagate() {
        while (clearPeers()) {
            Constraint next = queue.next();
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
            places[Integer.numberOfTrailingZeros(rest) * words + (cell >> 6)] ^= 1L << cell;
        }
        queue.changed(cell);
        if (isSingle(left)) {
            settled[settledCount++] = cell;
        }
        return true;
    }

    private boolean clearPeers() {
        while (settledCount > 0) {
            int cell = settled[--settledCount];
            int digit = Integer.numberOfTrailingZeros(masks[cell]);
            for (int word = 0; word < words; word++) {
                if (!removeFrom(digit, word, places[digit * words + word] & peers[cell * words + word])) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Removes the digit, counted from 0, from the cells that see the first so many {@link #holders}. */
    private boolean removeFromCommonPeers(int digit, int count) {
        for (int word = 0; word < words; word++) {
            long common = places[digit * words + word];
            for (int index = 0; index < count; index++) {
                common &= peers[holders[index] * words + word];
            }
            if (!removeFrom(digit, word, common)) {
                return false;
            }
        }
        return true;
    }

    /** Removes the digit, counted from 0, from one word of a set of cells that all have it. */
    private boolean removeFrom(int digit, int word, long cells) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            if (!remove(word * Long.SIZE + Long.numberOfTrailingZeros(rest), 1 << digit)) {
                return false;
            }
        }
        return true;
    }
}
