package nonet.render;

import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** The line round some cells, whatever their shape. */
final class Outlines {
    private Outlines() {}

    /** The outline, so far inside the cells' edges. Cells that are side by side share it. */
    static Area around(BoardGeometry geometry, CellSet cells, double inset) {
        Area area = new Area();
        for (Cell cell : cells) {
            area.add(inner(geometry, CellSet.of(cell), inset));
            Optional<Cell> right = neighbour(cells, cell, 0, 1);
            Optional<Cell> below = neighbour(cells, cell, 1, 0);
            right.ifPresent(other -> area.add(inner(geometry, CellSet.of(cell, other), inset)));
            below.ifPresent(other -> area.add(inner(geometry, CellSet.of(cell, other), inset)));
            if (right.isPresent() && below.isPresent()) {
                neighbour(cells, cell, 1, 1)
                        .ifPresent(other -> area.add(inner(geometry, CellSet.of(cell, other), inset)));
            }
        }
        return area;
    }

    /** The cell so many rows down and columns to the right, if it is one of the cells. */
    static Optional<Cell> neighbour(CellSet cells, Cell cell, int rows, int columns) {
        int row = cell.row() + rows;
        int column = cell.column() + columns;
        return row < 0 || column < 0 || row >= Cell.MOST_ROWS || column >= Cell.MOST_ROWS
                ? Optional.empty()
                : Optional.of(Cell.at(row, column)).filter(cells::contains);
    }

    private static Area inner(BoardGeometry geometry, CellSet cells, double inset) {
        Rectangle box = geometry.bounds(cells);
        return new Area(
                new Rectangle2D.Double(box.x + inset, box.y + inset, box.width - 2 * inset, box.height - 2 * inset));
    }
}
