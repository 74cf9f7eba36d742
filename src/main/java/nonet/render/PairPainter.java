package nonet.render;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.game.NoteLink;
import nonet.game.Pairs;

/** A cell with two candidates has two corners turned down. A conjugate pair is joined by a straight double line. */
final class PairPainter {
    private final Graphics2D g;
    private final BoardGeometry geometry;
    private final PencilLayout layout;
    private final Palette palette;

    PairPainter(Graphics2D g, BoardGeometry geometry, PencilLayout layout, Palette palette) {
        this.g = g;
        this.geometry = geometry;
        this.layout = layout;
        this.palette = palette;
    }

    void paint(Pairs pairs) {
        g.setColor(palette.pair());
        pairs.cells().forEach(this::paintCorners);
        float edge = Math.max(1, geometry.cell() * 0.016f * geometry.size() / 9);
        // The edges of all bands come first, so that those which meet run together.
        pairs.conjugates().forEach(pair -> paintBand(pair, edge, edge));
        g.setColor(palette.pairCell());
        pairs.conjugates().forEach(pair -> paintBand(pair, edge, 0));
    }

    /** The top left corner is left to a cage's sum. */
    private void paintCorners(Cell cell) {
        Rectangle box = geometry.bounds(cell);
        double size = geometry.cell() * 0.15;
        g.fill(corner(box.getMaxX(), box.getY(), -size));
        g.fill(corner(box.getX(), box.getMaxY(), size));
    }

    private static Path2D corner(double x, double y, double size) {
        Path2D triangle = new Path2D.Double();
        triangle.moveTo(x, y);
        triangle.lineTo(x + size, y);
        triangle.lineTo(x, y - size);
        return triangle;
    }

    private void paintBand(NoteLink pair, float edge, float growth) {
        Point2D from = layout.centre(pair.from());
        Point2D to = layout.centre(pair.to());
        g.setStroke(new BasicStroke(3 * edge + 2 * growth));
        g.draw(new Line2D.Double(from, to));
        double radius = layout.side() / 2 + growth;
        for (Point2D end : List.of(from, to)) {
            g.fill(Plane.circle(end, radius));
        }
    }
}
