package nonet.engine.grid;

import java.util.ArrayList;
import java.util.List;

/** Where the houses of each board lie. */
final class Layouts {
    private Layouts() {}

    /** The boxes or regions, then the rows, then the columns. More can be added to the list. */
    static List<House> houses(int size, House.Kind kind, List<CellSet> boxes) {
        List<CellSet> rows = new ArrayList<>();
        List<CellSet> columns = new ArrayList<>();
        for (int line = 0; line < size; line++) {
            rows.add(rectangle(line, 0, 1, size));
            columns.add(rectangle(0, line, size, 1));
        }
        List<House> houses = new ArrayList<>();
        add(houses, kind, boxes);
        add(houses, House.Kind.ROW, rows);
        add(houses, House.Kind.COLUMN, columns);
        return houses;
    }

    static void add(List<House> houses, House.Kind kind, List<CellSet> shapes) {
        for (int index = 0; index < shapes.size(); index++) {
            houses.add(new House(houses.size(), kind, index + 1, shapes.get(index)));
        }
    }

    /** The boxes, row by row, of a board whose boxes are so many cells high and wide. */
    static List<CellSet> boxes(int height, int width) {
        List<CellSet> boxes = new ArrayList<>();
        for (int top = 0; top < height * width; top += height) {
            for (int left = 0; left < height * width; left += width) {
                boxes.add(rectangle(top, left, height, width));
            }
        }
        return boxes;
    }

    static List<CellSet> diagonals() {
        return List.of(
                CellSet.where(cell -> cell.row() == cell.column()),
                CellSet.where(cell -> cell.row() + cell.column() == 8));
    }

    static List<CellSet> windows() {
        return List.of(rectangle(1, 1, 3, 3), rectangle(1, 5, 3, 3), rectangle(5, 1, 3, 3), rectangle(5, 5, 3, 3));
    }

    static CellSet rectangle(int top, int left, int height, int width) {
        CellSet cells = CellSet.NONE;
        for (int row = top; row < top + height; row++) {
            for (int column = left; column < left + width; column++) {
                cells = cells.with(Cell.at(row, column));
            }
        }
        return cells;
    }
}
