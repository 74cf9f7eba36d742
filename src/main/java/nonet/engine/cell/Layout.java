package nonet.engine.cell;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A board's size, and the boxes or jigsaw regions that divide it.
 *
 * @param size the number of rows, of columns and of digits
 * @param regions as many as the size. While a jigsaw is being drawn, they may have too few cells or too many.
 */
public record Layout(int size, boolean jigsaw, List<CellSet> regions) {
    public static final int SMALLEST = 4;
    public static final int LARGEST = Cell.MOST_ROWS;

    public Layout {
        regions = List.copyOf(regions);
    }

    /** The usual boxes, row by row: as near to square as the size allows, and wider than high. */
    public static Layout boxes(int size) {
        int height = boxHeight(size);
        List<CellSet> boxes = new ArrayList<>();
        for (int top = 0; top < size; top += height) {
            for (int left = 0; left < size; left += size / height) {
                boxes.add(CellSet.rectangle(top, left, height, size / height));
            }
        }
        return new Layout(size, false, boxes);
    }

    public static Layout jigsaw(int size, Collection<CellSet> regions) {
        return new Layout(size, true, List.copyOf(regions));
    }

    /** A jigsaw whose regions are still to be drawn. */
    public static Layout blankJigsaw(int size) {
        return jigsaw(size, Collections.nCopies(size, CellSet.NONE));
    }

    /** Boxes if that is what the regions are, and otherwise a jigsaw. */
    public static Layout of(int size, Collection<CellSet> regions) {
        Layout boxes = boxes(size);
        return Set.copyOf(regions).equals(Set.copyOf(boxes.regions)) ? boxes : jigsaw(size, regions);
    }

    /** The cells that share each name, from a name for each cell of a board, row by row. */
    public static <T> Map<T, CellSet> groupByName(List<T> names, int size) {
        Map<T, CellSet> groups = new LinkedHashMap<>();
        for (int index = 0; index < names.size(); index++) {
            groups.merge(names.get(index), CellSet.of(Cell.at(index / size, index % size)), CellSet::union);
        }
        return groups;
    }

    public CellSet cells() {
        return CellSet.rectangle(0, 0, size, size);
    }

    /** The rows between two thick lines that run right across the board. A jigsaw has such lines only round its edge. */
    public int boxHeight() {
        return jigsaw ? size : boxHeight(size);
    }

    public int boxWidth() {
        return jigsaw ? size : size / boxHeight(size);
    }

    /** The cell so many rows down and columns to the right, if that is on the board. */
    public Optional<Cell> step(Cell from, int rows, int columns) {
        int row = from.row() + rows;
        int column = from.column() + columns;
        return Math.min(row, column) >= 0 && Math.max(row, column) < size
                ? Optional.of(Cell.at(row, column))
                : Optional.empty();
    }

    /** The cell, and those that follow in one direction up to the board's edge. */
    public List<Cell> ray(Cell from, int rows, int columns) {
        return Stream.iterate(Optional.of(from), Optional::isPresent, cell -> step(cell.get(), rows, columns))
                .map(Optional::get)
                .toList();
    }

    /** The cells that share a side with this one, row by row. */
    public List<Cell> beside(Cell cell) {
        return Stream.of(step(cell, -1, 0), step(cell, 0, -1), step(cell, 0, 1), step(cell, 1, 0))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Every two cells that share a side, the earlier one first. */
    public List<List<Cell>> edges() {
        return cells().toList().stream()
                .flatMap(cell -> beside(cell).stream()
                        .filter(other -> cell.compareTo(other) < 0)
                        .map(other -> List.of(cell, other)))
                .toList();
    }

    /** The place in {@link #regions} of the cell's region; -1 if it has none yet. */
    public int regionOf(Cell cell) {
        return IntStream.range(0, size)
                .filter(index -> regions.get(index).contains(cell))
                .findFirst()
                .orElse(-1);
    }

    /** Written out because the generated method is slow to set up, and this one runs before the first paint. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layout that
                && size == that.size
                && jigsaw == that.jigsaw
                && regions.equals(that.regions);
    }

    @Override
    public int hashCode() {
        return regions.hashCode();
    }

    private static int boxHeight(int size) {
        int height = (int) Math.sqrt(size);
        while (size % height != 0) {
            height--;
        }
        return height;
    }
}
