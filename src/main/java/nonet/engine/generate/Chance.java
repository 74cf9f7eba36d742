package nonet.engine.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** Randomness that is the same on every JDK: it uses only {@link Random#nextInt(int)}, whose algorithm is specified. */
final class Chance {
    private final Random random;

    Chance(long seed) {
        random = new Random(scramble(seed));
    }

    /** Neighbouring seeds would otherwise start with nearly the same numbers. */
    static long scramble(long seed) {
        long mixed = (seed ^ seed >>> 31) * 0x9E3779B97F4A7C15L + 1;
        mixed = (mixed ^ mixed >>> 29) * 0x9E3779B97F4A7C15L;
        return mixed ^ mixed >>> 32;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    /** One cell of a set that is not empty. */
    Cell oneOf(CellSet cells) {
        return cells.toList().get(below(cells.size()));
    }

    /** The numbers from 0 to {@code size - 1} in random order. */
    int[] permutation(int size) {
        int[] order = new int[size];
        for (int next = 1; next < size; next++) {
            int place = below(next + 1);
            order[next] = order[place];
            order[place] = next;
        }
        return order;
    }

    <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>(items.size());
        for (int index : permutation(items.size())) {
            shuffled.add(items.get(index));
        }
        return shuffled;
    }
}
