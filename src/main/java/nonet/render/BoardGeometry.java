package nonet.render;

import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;

/** Where the cells lie. Every measure is a whole number of device pixels, so that all lines come out alike. */
public record BoardGeometry(int left, int top, int cell, int thin, int thick) {
    /** The largest board that fits in the square, centred in it. */
    public static BoardGeometry fit(int left, int top, int side) {
        int thin = Math.max(1, side / 620);
        int thick = Math.max(side < 200 ? 1 : 2, Math.round(side / 290f));
        int cell = Math.max(1, (side - 4 * thick - 6 * thin) / 9);
        int spare = (side - 9 * cell - 4 * thick - 6 * thin) / 2;
        return new BoardGeometry(left + spare, top + spare, cell, thin, thick);
    }

    public Rectangle bounds() {
        return new Rectangle(left, top, offset(9), offset(9));
    }

    public Rectangle bounds(Cell of) {
        return new Rectangle(left + offset(of.column()), top + offset(of.row()), cell, cell);
    }

    /** The smallest rectangle around the cells. */
    public Rectangle bounds(CellSet cells) {
        Rectangle around = bounds(cells.first());
        cells.forEach(each -> around.add(bounds(each)));
        return around;
    }

    /** The line above the row with this index, and the one left of that column; 9 gives the far edges. */
    List<Rectangle> lines(int index) {
        int width = index % 3 == 0 ? thick : thin;
        int start = offset(index) - width;
        return List.of(
                new Rectangle(left, top + start, offset(9), width), new Rectangle(left + start, top, width, offset(9)));
    }

    public Point2D centre(Cell of) {
        Rectangle box = bounds(of);
        return new Point2D.Double(box.getCenterX(), box.getCenterY());
    }

    /** The centre of a note's fixed place. */
    public Point2D centre(Cell of, int digit) {
        Point2D centre = centre(of);
        int row = (digit - 1) / 3;
        int column = (digit - 1) % 3;
        return new Point2D.Double(centre.getX() + (column - 1) * cell * 0.3, centre.getY() + (row - 1) * cell * 0.3);
    }

    /** A place for a small digit beside a full-sized one: the top left corner, which no stroke through it reaches. */
    Point2D besideDigit(Cell of) {
        Rectangle box = bounds(of);
        return new Point2D.Double(box.x + cell * 0.16, box.y + cell * 0.16);
    }

    /** The cell under a point, and the note whose place is nearest. A line belongs to the cell before it. */
    public Optional<Candidate> at(double x, double y) {
        if (!bounds().contains(x, y)) {
            return Optional.empty();
        }
        Cell found = Cell.at(line(y - top), line(x - left));
        Rectangle box = bounds(found);
        return Optional.of(new Candidate(found, 3 * third(y - box.y) + third(x - box.x) + 1));
    }

    private int offset(int line) {
        return thick * (line / 3 + 1) + thin * (line - line / 3) + cell * line;
    }

    private int line(double distance) {
        int line = 0;
        while (line < 8 && distance >= offset(line + 1)) {
            line++;
        }
        return line;
    }

    private int third(double distance) {
        return Math.max(0, Math.min(2, (int) (3 * distance / cell)));
    }
}
