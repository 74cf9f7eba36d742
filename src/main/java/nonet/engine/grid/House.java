package nonet.engine.grid;

import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * Cells in which no digit repeats. Every kind but a cage holds each digit of its board exactly once.
 *
 * <p>The static members, and the constructor that takes only an index, give the houses of the classic board: boxes are
 * 0-8, rows 9-17 and columns 18-26. For any board, ask its {@link Rules}.
 *
 * @param index the house's place among those of its rules
 * @param number what players call it by: its place within its kind, from 1, or a cage's sum
 */
public record House(int index, Kind kind, int number, CellSet cells) {
    public static final int COUNT = 27;

    /** Every classic house: the boxes, then the rows, then the columns. */
    public static final List<House> ALL = classic();

    /** The shapes of a house. Later versions may add more. */
    public enum Kind {
        BOX,
        ROW,
        COLUMN,
        /** What a jigsaw has in place of a box. */
        REGION,
        /** Number 1 starts at the top left, and number 2 at the top right. */
        DIAGONAL,
        /** One of a windoku's four extra squares. */
        WINDOW,
        CAGE;

        /** Whether the house is straight: a row, a column or a diagonal. */
        public boolean isLine() {
            return this == ROW || this == COLUMN || this == DIAGONAL;
        }
    }

    public House(int index) {
        this(index, of(index).kind, of(index).number, of(index).cells);
    }

    public static House of(int index) {
        return ALL.get(index);
    }

    public static House box(int box) {
        return of(Objects.checkIndex(box, 9));
    }

    public static House row(int row) {
        return of(9 + Objects.checkIndex(row, 9));
    }

    public static House column(int column) {
        return of(18 + Objects.checkIndex(column, 9));
    }

    public boolean contains(Cell cell) {
        return cells.contains(cell);
    }

    /** The same in every run, unlike a record's own, which would include the kind's. */
    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + " " + number;
    }

    private static List<House> classic() {
        return List.copyOf(Layouts.houses(9, Kind.BOX, Layouts.boxes(3, 3)));
    }
}
