package nonet.engine.cell;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A cell of a board of up to 16 rows. Rows and columns count from 0. A small board uses the cells at the top left.
 *
 * <p>The classic cells are numbered row by row. Each further column and row is numbered outward, so a cell has one index on every board,
 * and stored moves keep their meaning:
 *
 * <pre>
 *    0   1  ..   8 | 81 | 100
 *    9  10  ..  17 | 82 | 101
 *   ..             | .. |  ..
 *   72  73  ..  80 | 89 | 108
 *   ---------------+    |
 *   90  91  ..  98   99 | 109
 * </pre>
 */
public record Cell(int index) implements Comparable<Cell> {
    public static final int MOST_ROWS = 16;
    public static final int CLASSIC_COUNT = 81;

    private static final Cell[] BY_INDEX = all();

    /** The cells of a board of nine rows, row by row. */
    public static final List<Cell> CLASSIC = List.of(Arrays.copyOf(BY_INDEX, CLASSIC_COUNT));

    public Cell {
        Objects.checkIndex(index, MOST_ROWS * MOST_ROWS);
    }

    public static Cell of(int index) {
        return BY_INDEX[index];
    }

    public static Cell at(int row, int column) {
        int ring = Math.max(Objects.checkIndex(row, MOST_ROWS), Objects.checkIndex(column, MOST_ROWS));
        return of(ring < 9 ? 9 * row + column : ring * ring + (row < ring ? row : ring + column));
    }

    public int row() {
        return index < CLASSIC_COUNT ? index / 9 : Math.min(index - ring() * ring(), ring());
    }

    public int column() {
        if (index < CLASSIC_COUNT) {
            return index % 9;
        }
        return row() < ring() ? ring() : index - ring() * ring() - ring();
    }

    /** Row by row. */
    @Override
    public int compareTo(Cell other) {
        return Integer.compare(readingOrder(), other.readingOrder());
    }

    /** The name that players use, such as {@code r3c5}; it counts from 1. */
    @Override
    public String toString() {
        return "r" + (row() + 1) + "c" + (column() + 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell that && index == that.index;
    }

    @Override
    public int hashCode() {
        return index;
    }

    /** The cell's place, row by row, on the largest board. */
    int readingOrder() {
        return MOST_ROWS * row() + column();
    }

    /** For a cell outside the classic board: its row or its column, whichever is greater. */
    private int ring() {
        return (int) Math.sqrt(index);
    }

    private static Cell[] all() {
        Cell[] cells = new Cell[MOST_ROWS * MOST_ROWS];
        for (int index = 0; index < cells.length; index++) {
            cells[index] = new Cell(index);
        }
        return cells;
    }
}
