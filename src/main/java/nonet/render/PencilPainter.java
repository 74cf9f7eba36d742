package nonet.render;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import nonet.engine.grid.Cell;
import nonet.engine.grid.DigitSet;

/** Draws notes and corner marks. Each has a space of its own, and the highlight behind one stays inside that space. */
final class PencilPainter {
    /** Corner marks fill the corners first, then the edges: these are the places of notes 1, 3, 7, 9 and so on. */
    private static final int[] CORNER_PLACES = {1, 3, 7, 9, 2, 8, 4, 6, 5};

    /** How many of those places leave the middle line free for notes. */
    private static final int ABOVE_AND_BELOW = 6;

    private final Graphics2D g;
    private final BoardGeometry geometry;
    private final Palette palette;
    private final Fonts fonts;
    private final int picked;

    /** The side of the square around a mark in a fixed place. */
    private final double side;

    /** {@code picked} is the digit to highlight, or 0. */
    PencilPainter(Graphics2D g, BoardGeometry geometry, Palette palette, Fonts fonts, int picked) {
        this.g = g;
        this.geometry = geometry;
        this.palette = palette;
        this.fonts = fonts;
        this.picked = picked;
        this.side = Math.min(fonts.noteSize() * 1.17, geometry.notePitch() * 0.967);
    }

    /** Notes have fixed places, unless corner marks need those; then they stand in a line across the middle. */
    void paint(Cell cell, DigitSet notes, DigitSet corners) {
        if (corners.isEmpty()) {
            notes.forEach(digit -> paintMark(digit, geometry.centre(cell, digit), side, palette.note()));
            return;
        }
        paintLine(notes.toList(), place(cell, 5), palette.note());
        List<Integer> marks = corners.toList();
        if (notes.isEmpty() || marks.size() <= ABOVE_AND_BELOW) {
            for (int index = 0; index < marks.size(); index++) {
                paintMark(marks.get(index), place(cell, CORNER_PLACES[index]), side, palette.entry());
            }
        } else {
            int half = marks.size() / 2;
            paintLine(marks.subList(0, half), place(cell, 2), palette.entry());
            paintLine(marks.subList(half, marks.size()), place(cell, 8), palette.entry());
        }
    }

    /** One of nine places in the cell, row by row, on a board of any size. */
    private Point2D place(Cell cell, int number) {
        int row = (number - 1) / 3;
        return geometry.mark(cell, (number - 1) % 3 - 1, row - 1);
    }

    /** A long line is squeezed to fit the cell. */
    private void paintLine(List<Integer> digits, Point2D centre, Color ink) {
        double pitch = fonts.noteSize() * 0.74;
        AffineTransform plain = g.getTransform();
        g.translate(centre.getX(), centre.getY());
        g.scale(Math.min(1, geometry.cell() * 0.92 * geometry.noteScale() / (pitch * digits.size())), 1);
        for (int index = 0; index < digits.size(); index++) {
            double x = pitch * (index - (digits.size() - 1) / 2.0);
            paintMark(digits.get(index), new Point2D.Double(x, 0), pitch, ink);
        }
        g.setTransform(plain);
    }

    private void paintMark(int digit, Point2D at, double width, Color ink) {
        if (digit != picked) {
            fonts.note().draw(g, digit, at, ink);
            return;
        }
        g.setColor(palette.same());
        g.fill(new RoundRectangle2D.Double(
                at.getX() - width / 2, at.getY() - side / 2, width, side, side / 2, side / 2));
        fonts.boldNote().draw(g, digit, at, palette.entry());
    }
}
