package nonet.engine.cell;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A set of cells, iterated row by row. */
public final class CellSet implements Iterable<Cell> {
    public static final CellSet NONE = new CellSet(0, 0, 0, 0);

    /** The cells of a board of nine rows. */
    public static final CellSet CLASSIC = new CellSet(-1L, (1L << (Cell.CLASSIC_COUNT - Long.SIZE)) - 1, 0, 0);

    // A bit for each cell index. Four fields are quicker than an array, which would be a second object.
    private final long first;
    private final long second;
    private final long third;
    private final long fourth;

    private CellSet(long first, long second, long third, long fourth) {
        this.first = first;
        this.second = second;
        this.third = third;
        this.fourth = fourth;
    }

    public static CellSet of(Cell cell) {
        return NONE.with(cell);
    }

    public static CellSet of(Cell... cells) {
        return copyOf(Arrays.asList(cells));
    }

    public static CellSet copyOf(Collection<Cell> cells) {
        CellSet set = NONE;
        for (Cell cell : cells) {
            set = set.with(cell);
        }
        return set;
    }

    /** The cells whose indexes stand at some places of the array. Bit 0 of the places chooses its first item. */
    public static CellSet pick(int[] indexes, int places) {
        long first = 0;
        long second = 0;
        long third = 0;
        long fourth = 0;
        for (int rest = places; rest != 0; rest &= rest - 1) {
            int index = indexes[Integer.numberOfTrailingZeros(rest)];
            first |= bitIn(0, index);
            second |= bitIn(1, index);
            third |= bitIn(2, index);
            fourth |= bitIn(3, index);
        }
        return new CellSet(first, second, third, fourth);
    }

    public static CellSet rectangle(int top, int left, int height, int width) {
        CellSet cells = NONE;
        for (int row = top; row < top + height; row++) {
            for (int column = left; column < left + width; column++) {
                cells = cells.with(Cell.at(row, column));
            }
        }
        return cells;
    }

    public static CellSet unionOf(Iterable<CellSet> sets) {
        CellSet all = NONE;
        for (CellSet set : sets) {
            all = all.union(set);
        }
        return all;
    }

    public boolean contains(Cell cell) {
        int index = cell.index();
        long word = index < 128 ? (index < 64 ? first : second) : (index < 192 ? third : fourth);
        return (word & 1L << index) != 0;
    }

    public boolean containsAll(CellSet other) {
        return ((other.first & ~first) | (other.second & ~second) | (other.third & ~third) | (other.fourth & ~fourth))
                == 0;
    }

    public boolean intersects(CellSet other) {
        return ((first & other.first) | (second & other.second) | (third & other.third) | (fourth & other.fourth)) != 0;
    }

    public boolean isEmpty() {
        return (first | second | third | fourth) == 0;
    }

    public int size() {
        return Long.bitCount(first) + Long.bitCount(second) + Long.bitCount(third) + Long.bitCount(fourth);
    }

    /** The first cell of a set that is not empty. */
    public Cell first() {
        return iterator().next();
    }

    public CellSet with(Cell cell) {
        int index = cell.index();
        return new CellSet(
                first | bitIn(0, index), second | bitIn(1, index), third | bitIn(2, index), fourth | bitIn(3, index));
    }

    public CellSet without(Cell cell) {
        return minus(of(cell));
    }

    public CellSet union(CellSet other) {
        return new CellSet(first | other.first, second | other.second, third | other.third, fourth | other.fourth);
    }

    public CellSet intersect(CellSet other) {
        return new CellSet(first & other.first, second & other.second, third & other.third, fourth & other.fourth);
    }

    public CellSet minus(CellSet other) {
        return new CellSet(first & ~other.first, second & ~other.second, third & ~other.third, fourth & ~other.fourth);
    }

    public CellSet filter(Predicate<Cell> test) {
        return new CellSet(
                filter(first, 0, test), filter(second, 64, test), filter(third, 128, test), filter(fourth, 192, test));
    }

    public List<Cell> toList() {
        List<Cell> cells = new ArrayList<>(size());
        for (Cell cell : this) {
            cells.add(cell);
        }
        return cells;
    }

    /** The {@link Cell#index} of each cell, row by row. */
    public int[] indexes() {
        int[] indexes = new int[size()];
        int next = 0;
        for (Cell cell : this) {
            indexes[next++] = cell.index();
        }
        return indexes;
    }

    @Override
    public Iterator<Cell> iterator() {
        // Among the classic cells, the order of the indexes is that of the rows.
        boolean classic = CLASSIC.containsAll(this);
        return new Cells(classic ? this : inReadingOrder(), classic);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellSet set
                && first == set.first
                && second == set.second
                && third == set.third
                && fourth == set.fourth;
    }

    @Override
    public int hashCode() {
        // Small sets have few bits, which a large odd factor spreads over the whole number.
        long factor = 0x9E3779B97F4A7C15L;
        return Long.hashCode((((fourth * factor + third) * factor + second) * factor + first) * factor);
    }

    @Override
    public String toString() {
        return toList().toString();
    }

    /** The index's bit if it lies in this word, and otherwise 0. It takes no branch, which would be hard to predict. */
    private static long bitIn(int word, int index) {
        return (1L << (index >> 6) >> word & 1) << index;
    }

    /** This set with each bit moved from the cell's index to its {@link Cell#readingOrder}. */
    private CellSet inReadingOrder() {
        long[] words = new long[4];
        for (Cells cells = new Cells(this, true); cells.hasNext(); ) {
            int place = cells.next().readingOrder();
            words[place >> 6] |= 1L << place;
        }
        return new CellSet(words[0], words[1], words[2], words[3]);
    }

    private static long filter(long word, int firstIndex, Predicate<Cell> test) {
        long kept = 0;
        for (long rest = word; rest != 0; rest &= rest - 1) {
            kept |= test.test(Cell.of(firstIndex + Long.numberOfTrailingZeros(rest))) ? rest & -rest : 0;
        }
        return kept;
    }

    /** Goes through the bits from the lowest. They stand for indexes, or else for places in the reading order. */
    private static final class Cells implements Iterator<Cell> {
        private final boolean byIndex;
        private long current;
        private long second;
        private long third;
        private long fourth;
        private int offset;

        Cells(CellSet bits, boolean byIndex) {
            this.byIndex = byIndex;
            current = bits.first;
            second = bits.second;
            third = bits.third;
            fourth = bits.fourth;
        }

        @Override
        public boolean hasNext() {
            return (current | second | third | fourth) != 0;
        }

        @Override
        public Cell next() {
            while (current == 0) {
                if (!hasNext()) {
                    throw new NoSuchElementException("no cells");
                }
                current = second;
                second = third;
                third = fourth;
                fourth = 0;
                offset += Long.SIZE;
            }
            int number = offset + Long.numberOfTrailingZeros(current);
            current &= current - 1;
            return byIndex ? Cell.of(number) : Cell.at(number / Cell.MOST_ROWS, number % Cell.MOST_ROWS);
        }
    }
}
