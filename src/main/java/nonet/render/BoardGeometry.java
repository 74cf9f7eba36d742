package nonet.render;

import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.Figure;
import nonet.engine.rule.Gesture;
import nonet.engine.rule.Spot;

/** Where the cells lie. Every measure is a whole number of device pixels, so that all lines come out alike. */
public record BoardGeometry(Form form, int left, int top, int cell, int thin, int thick) {
    /**
     * What a board's measures depend on, besides the room that it has.
     *
     * @param fenced whether some cells have a dashed line inside their edges
     * @param dotted whether some edges or corners have marks, from which the notes keep clear
     * @param margin the room for clues outside the grid on each side, in cells
     */
    public record Form(int size, int boxHeight, int boxWidth, boolean fenced, boolean dotted, double margin) {
        public static Form of(Design design) {
            boolean fenced = false;
            for (Figure figure : design.figures()) {
                fenced |= figure.style() == Figure.Style.FENCE;
            }
            boolean dotted = false;
            for (Clue clue : design.clues()) {
                dotted |= clue.type().gesture() == Gesture.EDGE || clue.type().gesture() == Gesture.CORNER;
            }
            return new Form(
                    design.size(),
                    design.layout().boxHeight(),
                    design.layout().boxWidth(),
                    fenced,
                    dotted,
                    design.hasMargin() ? MARGIN : 0);
        }
    }

    private static final double MARGIN = 0.8;

    /** On a fenced board the notes draw together and move down, clear of a cage's line and its sum. */
    private static final double CAGED_NOTE_SCALE = 0.8;

    private static final double CAGED_NOTE_DROP = 0.07;

    /** The largest board that fits in the square, centred in it. */
    public static BoardGeometry fit(Design design, int left, int top, int side) {
        Form form = Form.of(design);
        // In a tiny picture of a large board, the thin lines would leave no room for the cells.
        int thin = side < 2.5 * form.size ? 0 : Math.max(1, side / 620);
        int thick = Math.max(side < 200 ? 1 : 2, Math.round(side / 290f));
        Rectangle lines = new BoardGeometry(form, 0, 0, 0, thin, thick).bounds();
        int cell =
                Math.max(1, (int) ((side - Math.max(lines.width, lines.height)) / (form.size() + 2 * form.margin())));
        int room = side - form.size() * cell;
        return new BoardGeometry(
                form, left + (room - lines.width) / 2, top + (room - lines.height) / 2, cell, thin, thick);
    }

    /** A board with cells of this width, whose {@link #outerBounds} start so far from the top and from the left. */
    public static BoardGeometry ofCells(Design design, int inset, int cell, int thin, int thick) {
        Form form = Form.of(design);
        int start = inset + (int) (form.margin() * cell);
        return new BoardGeometry(form, start, start, cell, thin, thick);
    }

    /** The grid with its margin. */
    public Rectangle outerBounds() {
        Rectangle outer = bounds();
        outer.grow(margin(), margin());
        return outer;
    }

    public Rectangle bounds() {
        return new Rectangle(left, top, offset(size(), boxWidth()), offset(size(), boxHeight()));
    }

    public Rectangle bounds(Cell of) {
        return new Rectangle(left + offset(of.column(), boxWidth()), top + offset(of.row(), boxHeight()), cell, cell);
    }

    /** The smallest rectangle around the cells. */
    public Rectangle bounds(CellSet cells) {
        Rectangle around = bounds(cells.first());
        cells.forEach(each -> around.add(bounds(each)));
        return around;
    }

    /** The thick lines that run right across the board, or the thin ones. */
    List<Rectangle> lines(boolean wide) {
        Rectangle board = bounds();
        int width = wide ? thick : thin;
        List<Rectangle> lines = new ArrayList<>();
        for (int line = 0; line <= size(); line++) {
            if ((line % boxHeight() == 0) == wide) {
                lines.add(new Rectangle(left, top + offset(line, boxHeight()) - width, board.width, width));
            }
            if ((line % boxWidth() == 0) == wide) {
                lines.add(new Rectangle(left + offset(line, boxWidth()) - width, top, width, board.height));
            }
        }
        return lines;
    }

    public Point2D centre(Cell of) {
        Rectangle box = bounds(of);
        return new Point2D.Double(box.getCenterX(), box.getCenterY());
    }

    /** Where a spot of a clue's drawing lies. */
    Point2D point(Spot spot) {
        return new Point2D.Double(left + along(spot.column(), boxWidth()), top + along(spot.row(), boxHeight()));
    }

    /** The spot under a point, which may lie in the margin or beyond. */
    public Spot spotAt(double x, double y) {
        Cell nearest = Cell.at(line(y - top, boxHeight()), line(x - left, boxWidth()));
        Point2D centre = centre(nearest);
        return Spot.of(nearest).plus((y - centre.getY()) / cell, (x - centre.getX()) / cell);
    }

    /** The width of the room for clues outside the grid. */
    int margin() {
        return (int) (form.margin() * cell);
    }

    /** The centre of a note's fixed place. The places are three by three, or fewer on a small board and more on a large one. */
    public Point2D centre(Cell of, int digit) {
        int columns = size() == 4 ? 2 : size() <= 9 ? 3 : 4;
        return place(of, digit - 1, columns, (size() + columns - 1) / columns);
    }

    /** The centre of one of the cell's places for notes, which are counted row by row from 0. */
    Point2D place(Cell of, int index, int columns, int rows) {
        return mark(of, spread(index % columns, columns), spread(index / columns, rows));
    }

    /** Whether the cells are too small to keep a place for every digit's note. The notes that a cell has then share its room. */
    boolean packsNotes() {
        return size() > 9;
    }

    /** A place for a pencil mark, from -1 to 1 across the cell and down it. */
    Point2D mark(Cell of, double across, double down) {
        Point2D centre = centre(of);
        double drop = form.fenced ? cell * CAGED_NOTE_DROP : 0;
        return new Point2D.Double(
                centre.getX() + across * cell * 0.3 * noteScale(), centre.getY() + drop + down * notePitch());
    }

    /** The distance between two rows of notes, which is the room that one note has. */
    double notePitch() {
        return cell * (form.fenced ? 0.215 : form.dotted ? 0.24 : 0.3);
    }

    /** How large notes and a hint's marks are, against those of a classic cell of this size. */
    double noteScale() {
        return form.fenced || form.dotted ? CAGED_NOTE_SCALE : 1;
    }

    /** A place for a small digit beside a full-sized one: a corner that no stroke through it reaches, and no sum. */
    Point2D besideDigit(Cell of) {
        Rectangle box = bounds(of);
        double along = form.fenced ? 0.8 : 0.16;
        return new Point2D.Double(box.x + cell * along, box.y + cell * along);
    }

    /** The cell under a point, and the note whose place is nearest. A line belongs to the cell before it. */
    public Optional<Candidate> at(double x, double y) {
        if (!bounds().contains(x, y)) {
            return Optional.empty();
        }
        Cell found = Cell.at(line(y - top, boxHeight()), line(x - left, boxWidth()));
        return IntStream.rangeClosed(1, size())
                .mapToObj(digit -> new Candidate(found, digit))
                .min(Comparator.comparingDouble(
                        note -> centre(found, note.digit()).distance(x, y)));
    }

    int size() {
        return form.size();
    }

    /** A jigsaw has thick lines only round its edge; its regions are drawn over the thin ones. */
    private int boxWidth() {
        return form.boxWidth;
    }

    private int boxHeight() {
        return form.boxHeight;
    }

    private int offset(int line, int box) {
        return thick * (line / box + 1) + thin * (line - line / box) + cell * line;
    }

    private int line(double distance, int box) {
        int line = 0;
        while (line < size() - 1 && distance >= offset(line + 1, box)) {
            line++;
        }
        return line;
    }

    private static double spread(int index, int count) {
        return (index - (count - 1) / 2.0) * (count == 2 ? 1.5 : count == 3 ? 1 : 0.79);
    }

    /** How far a row or column of a {@link Spot} lies from the board's edge. The margin is narrower than a cell. */
    private double along(double place, int box) {
        int before = Math.max(0, Math.min(size() - 2, (int) Math.floor(place)));
        double inside = Math.max(-0.5, Math.min(size() - 0.5, place));
        double pitch = offset(before + 1, box) - offset(before, box);
        return offset(before, box) + cell / 2.0 + (inside - before) * pitch + (place - inside) * cell * 0.95;
    }
}
