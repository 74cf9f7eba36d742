package nonet.render;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.logic.Inference.Claim;
import nonet.render.Overlay.Arrow;

/** Draws the arrows of a chain, each from the edge of one badge to the edge of the next. */
final class ArrowPainter {
    private final Graphics2D g;
    private final BoardGeometry geometry;
    private final PencilLayout layout;
    private final Palette palette;
    private final double radius;
    private final float line;

    /** {@code radius} is that of a badge, and {@code line} the width of a thin line. */
    ArrowPainter(
            Graphics2D g, BoardGeometry geometry, PencilLayout layout, Palette palette, double radius, float line) {
        this.layout = layout;
        this.g = g;
        this.geometry = geometry;
        this.palette = palette;
        this.radius = radius;
        this.line = line;
    }

    void paint(Arrow arrow) {
        Point2D from = anchor(arrow.from());
        Point2D to = anchor(arrow.to());
        Point2D control = control(from, to, geometry.centre(arrow.to().cells().first()));
        Point2D start = Plane.towards(from, control, radius);
        Point2D tip = Plane.towards(to, control, radius * 1.1);
        Point2D neck = Plane.towards(tip, control, radius);
        boolean strong = arrow.to().holds();
        g.setColor(Palette.fade(strong ? palette.entry() : palette.pattern(), arrow.faint() ? 0.25 : 0.9));
        float[] dashes = strong ? null : new float[] {3 * line, 2.5f * line};
        g.setStroke(new BasicStroke(line * 1.15f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        g.draw(new QuadCurve2D.Double(
                start.getX(), start.getY(), control.getX(), control.getY(), neck.getX(), neck.getY()));
        double acrossX = (tip.getY() - neck.getY()) * 0.45;
        double acrossY = (neck.getX() - tip.getX()) * 0.45;
        Path2D head = new Path2D.Double();
        head.moveTo(tip.getX(), tip.getY());
        head.lineTo(neck.getX() + acrossX, neck.getY() + acrossY);
        head.lineTo(neck.getX() - acrossX, neck.getY() - acrossY);
        g.fill(head);
    }

    /**
     * The point that an arrow bends towards. Arrows bend a little, so that those along one line do not hide each other
     * or the notes between, but never off the board. Between badges that almost touch, an arrow swings far out,
     * towards the middle of its cell.
     */
    private Point2D control(Point2D from, Point2D to, Point2D middleOfCell) {
        double distance = from.distance(to);
        if (distance >= 3 * radius) {
            double bend = Math.min(0.18 * distance, geometry.cell() * 0.45);
            Point2D usual = Plane.beside(from, to, bend);
            return geometry.bounds().contains(usual) ? usual : Plane.beside(from, to, -bend);
        }
        Point2D left = Plane.beside(from, to, geometry.cell() * 0.5);
        Point2D right = Plane.beside(from, to, geometry.cell() * -0.5);
        return left.distance(middleOfCell) <= right.distance(middleOfCell) ? left : right;
    }

    /** The candidate's place; a group is tied together by a band and met at its first cell. */
    private Point2D anchor(Claim claim) {
        List<Cell> cells = claim.cells().toList();
        Point2D first =
                layout.ownPlace(new Candidate(cells.get(0), claim.digit())).centre();
        if (cells.size() > 1) {
            g.setColor(Palette.fade(claim.holds() ? palette.entry() : palette.pattern(), 0.2));
            g.setStroke(new BasicStroke((float) (2.4 * radius), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            Path2D band = new Path2D.Double();
            band.moveTo(first.getX(), first.getY());
            for (Cell cell : cells.subList(1, cells.size())) {
                Point2D next =
                        layout.ownPlace(new Candidate(cell, claim.digit())).centre();
                band.lineTo(next.getX(), next.getY());
            }
            g.draw(band);
        }
        return first;
    }
}
