package nonet.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.game.NoteLink;

/** Draws the player's links, strong ones solid and weak ones dashed. They end in rings, where a hint's have arrows. */
final class LinkPainter {
    private static final double WIDEST_BEND = 0.8;

    /** How far to one side a link may be pulled, in cells. It takes the first that keeps clearest of the digits. */
    private static final double[] BENDS = {0.3, -0.3, 0.55, -0.55, WIDEST_BEND, -WIDEST_BEND};

    /** How far from the middle of a digit a link tries to stay, in radii of a ring. */
    private static final double CLEARANCE = 1.2;

    private final Graphics2D g;
    private final BoardGeometry geometry;
    private final PencilLayout layout;
    private final Palette palette;
    private final Scene scene;
    private final double radius;
    private final float line;

    LinkPainter(Graphics2D g, BoardGeometry geometry, PencilLayout layout, Palette palette, Scene scene) {
        this.g = g;
        this.geometry = geometry;
        this.layout = layout;
        this.palette = palette;
        this.scene = scene;
        this.line = Math.max(1.4f, geometry.cell() * 0.027f * geometry.size() / 9);
        this.radius = layout.side() / 2 + line / 3;
    }

    void paint(List<NoteLink> links) {
        List<Point2D> written = written();
        links.forEach(link -> paintLine(link, palette.link(), written));
        for (NoteLink link : links) {
            for (Candidate end : List.of(link.from(), link.to())) {
                g.setColor(palette.cell());
                g.fill(circle(end, radius));
                paintRing(end, radius, line * 0.7f);
            }
        }
    }

    /** The start of a link has a heavy ring, and the link to the candidate under the pointer is drawn faintly. */
    void paint(Aim aim) {
        aim.start().ifPresent(start -> paintRing(start, radius + line / 2, line * 1.6f));
        aim.target().ifPresent(target -> paintRing(target, radius + line / 2, line * 0.7f));
        aim.link().ifPresent(link -> paintLine(link, Palette.fade(palette.link(), 0.5), written()));
    }

    private void paintRing(Candidate around, double size, float width) {
        g.setColor(palette.link());
        g.setStroke(new BasicStroke(width));
        g.draw(circle(around, size));
    }

    private Ellipse2D circle(Candidate around, double size) {
        return Plane.circle(layout.centre(around), size);
    }

    private void paintLine(NoteLink link, Color colour, List<Point2D> written) {
        Point2D from = layout.centre(link.from());
        Point2D to = layout.centre(link.to());
        Point2D control = control(from, to, written);
        Point2D start = Plane.towards(from, control, radius);
        Point2D end = Plane.towards(to, control, radius);
        float[] dashes = link.strong() ? null : new float[] {2.4f * line, 2 * line};
        g.setColor(colour);
        g.setStroke(new BasicStroke(line, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        g.draw(new QuadCurve2D.Double(
                start.getX(), start.getY(), control.getX(), control.getY(), end.getX(), end.getY()));
    }

    /** The point that a link bends towards. Between rings that almost touch it swings far out, or it would not show. */
    private Point2D control(Point2D from, Point2D to, List<Point2D> written) {
        double stretch = from.distance(to) < 3.5 * radius ? 1.8 : 1;
        Line2D straight = new Line2D.Double(from, to);
        double reach = WIDEST_BEND * stretch * geometry.cell() / 2 + CLEARANCE * radius;
        List<Point2D> near = written.stream()
                .filter(digit -> straight.ptSegDist(digit) < reach && !digit.equals(from) && !digit.equals(to))
                .toList();
        Point2D best = from;
        double least = Double.MAX_VALUE;
        for (double bend : BENDS) {
            Point2D control = Plane.beside(from, to, bend * stretch * geometry.cell());
            double crowding = crowding(from, control, to, near);
            if (crowding < least) {
                least = crowding;
                best = control;
            }
        }
        return best;
    }

    /** How closely the curve passes what is written, summed along it. Leaving the board is worse than any digit. */
    private double crowding(Point2D from, Point2D control, Point2D to, List<Point2D> written) {
        int steps = 4 + (int) (from.distance(to) / radius);
        double clearance = CLEARANCE * radius;
        Rectangle board = geometry.bounds();
        double sum = 0;
        for (int step = 1; step < steps; step++) {
            double along = step / (double) steps;
            Point2D point =
                    Plane.between(Plane.between(from, control, along), Plane.between(control, to, along), along);
            sum += board.contains(point) ? 0 : 10 * clearance;
            for (Point2D digit : written) {
                if (digit.distanceSq(point) < clearance * clearance) {
                    sum += clearance - digit.distance(point);
                }
            }
        }
        return sum;
    }

    /** The places that a link would rather not cross. */
    private List<Point2D> written() {
        List<Point2D> written = new ArrayList<>();
        for (Cell cell : scene.position().rules().cells()) {
            layout.of(cell).forEach(place -> written.add(place.centre()));
            if (scene.position().digit(cell) != 0) {
                // A placed digit is about two notes high.
                written.add(geometry.mark(cell, 0, -0.4));
                written.add(geometry.mark(cell, 0, 0.4));
            }
        }
        return written;
    }
}
