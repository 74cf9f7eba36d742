package nonet.engine.solve;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The constraints that have yet to see a change in their cells. They are revised in rounds, so that each sees many changes at once. */
final class PropagationQueue {
    private final Constraint[] constraints;

    /** A bit for each constraint that is waiting. */
    private final long[] waiting;

    /** For each cell: a bit for each constraint on the cell. */
    private final long[][] watchers;

    private int latest;
    private long revisions;

    PropagationQueue(List<Constraint> list, int indexCount) {
        constraints = list.toArray(new Constraint[0]);
        waiting = new long[constraints.length / Long.SIZE + 1];
        watchers = new long[indexCount][waiting.length];
        for (int index = 0; index < constraints.length; index++) {
            for (int cell : constraints[index].cells) {
                watchers[cell][index / Long.SIZE] |= 1L << index;
            }
        }
    }

    void addAll() {
        Arrays.fill(waiting, -1);
        waiting[waiting.length - 1] = (1L << constraints.length) - 1;
        latest = 0;
    }

    void clear() {
        Arrays.fill(waiting, 0);
        latest = 0;
    }

    void changed(int cell) {
        long[] added = watchers[cell];
        for (int word = 0; word < waiting.length; word++) {
            waiting[word] |= added[word];
        }
    }

    /** Takes the next constraint in the round that is waiting, if any is. */
    @Nullable
    Constraint next() {
        int word = latest / Long.SIZE;
        long bits = waiting[word] & (-2L << latest);
        for (int looked = 0; bits == 0; looked++) {
            if (looked == waiting.length) {
                return null;
            }
            word = word + 1 == waiting.length ? 0 : word + 1;
            bits = waiting[word];
        }
        waiting[word] ^= Long.lowestOneBit(bits);
        latest = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        revisions++;
        return constraints[latest];
    }

    /** Takes the latest constraint out again, if its own changes have put it back. */
    void dismissLatest() {
        waiting[latest / Long.SIZE] &= ~(1L << latest);
    }

    /** The constraint that was taken last. After a contradiction, it is the one that led to it. */
    Constraint latest() {
        return constraints[latest];
    }

    /** How many constraints have ever been taken: a measure of work that is the same on every machine. */
    long revisions() {
        return revisions;
    }
}
