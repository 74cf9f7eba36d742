package nonet.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.House;
import nonet.render.Overlay.Badge;
import nonet.render.Overlay.Ray;
import nonet.render.Overlay.Role;

/** Draws a scene's overlay: its lines beneath the digits, and its marks above, though never over a cell's digit. */
final class OverlayPainter {
    private static final int STAR_POINTS = 8;

    private final Graphics2D g;
    private final BoardGeometry geometry;
    private final Palette palette;
    private final Fonts fonts;
    private final PencilLayout layout;
    private final Scene scene;
    private final Overlay overlay;
    private final LetterPainter letters;
    private final double radius;
    private final float line;

    OverlayPainter(Graphics2D g, BoardGeometry geometry, Palette palette, Fonts fonts, Scene scene) {
        this.g = g;
        this.geometry = geometry;
        this.palette = palette;
        this.fonts = fonts;
        this.scene = scene;
        this.layout = new PencilLayout(geometry, fonts, scene);
        this.overlay = scene.overlay();
        this.letters = new LetterPainter(g, geometry, palette, overlay.lettered());
        this.radius = geometry.notePitch() / 2;
        this.line = geometry.cell() * 0.025f * Math.min(geometry.size(), 12) / 9;
    }

    /** A rounded outline just inside the rectangle. */
    static void frame(Graphics2D g, Rectangle box, float width) {
        g.setStroke(new BasicStroke(width));
        g.draw(new RoundRectangle2D.Double(
                box.x + width / 2, box.y + width / 2, box.width - width, box.height - width, 3 * width, 3 * width));
    }

    /** The notes of the cell that a badge or a cross replaces; a placed digit replaces them all. */
    DigitSet covered(Cell cell) {
        if (!overlay.marks(cell)) {
            return DigitSet.NONE;
        }
        boolean placed = overlay.badges().stream()
                .anyMatch(badge -> badge.candidate().cell().equals(cell) && isLarge(badge));
        return placed ? DigitSet.ANY : overlay.marked(cell);
    }

    void paintBeneath() {
        letters.paintColours();
        g.setColor(Palette.fade(palette.entry(), 0.7));
        overlay.outlined().forEach(this::paintOutline);
        overlay.rays().forEach(this::paintRay);
        g.setColor(palette.pattern());
        overlay.framed().forEach(cell -> frame(g, geometry.bounds(cell), 1.5f * line));
        overlay.arrows().forEach(new ArrowPainter(g, geometry, layout, palette, radius, line)::paint);
    }

    void paintAbove() {
        overlay.crosses().stream().filter(cross -> isEmpty(cross.cell())).forEach(this::paintCross);
        for (Badge badge : overlay.badges()) {
            Cell cell = badge.candidate().cell();
            if (isEmpty(cell)) {
                paintBadge(badge);
            } else if (badge.role() == Role.PLACED) {
                paintFilled(Plane.circle(geometry.besideDigit(cell), radius), badge, palette.entry());
            }
        }
        letters.paintLetters(fonts.sum());
        overlay.goal().forEach(this::paintGoal);
    }

    /** A dotted ring, which leaves the notes' places free. */
    private void paintGoal(Cell cell) {
        g.setColor(palette.entry());
        g.setStroke(new BasicStroke(
                2 * line, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, new float[] {0, 4 * line}, 0));
        g.draw(Plane.circle(geometry.centre(cell), geometry.cell() * 0.56));
    }

    private boolean isEmpty(Cell cell) {
        return scene.position().digit(cell) == 0;
    }

    /** A placement fills its cell, unless arrows, crosses or other candidates there need the notes' places. */
    private boolean isLarge(Badge badge) {
        Cell cell = badge.candidate().cell();
        return badge.role() == Role.PLACED
                && overlay.arrows().isEmpty()
                && !overlay.crosses(cell)
                && overlay.notes().getOrDefault(cell, DigitSet.NONE).size() <= 1;
    }

    private void paintOutline(House house) {
        if (house.isBasic() && house.kind() != House.Kind.REGION) {
            frame(g, geometry.bounds(house.cells()), line);
            return;
        }
        // A region's own border would hide a line right at its edge.
        double inset = line / 2 + (house.kind() == House.Kind.REGION ? geometry.thick() : 0);
        g.setStroke(new BasicStroke(line, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        g.draw(Outlines.around(geometry, house.cells(), inset));
    }

    /** A band along a row, column or diagonal. Cells that lie in no line get none. */
    private void paintRay(Ray ray) {
        CellSet all = ray.blocked().with(ray.from());
        Rectangle span = geometry.bounds(all);
        g.setColor(Palette.fade(palette.pattern(), 0.13));
        if (span.width == geometry.cell() || span.height == geometry.cell()) {
            int inset = (int) (geometry.cell() * 0.3);
            span.grow(-inset, -inset);
            g.fill(new RoundRectangle2D.Double(span.x, span.y, span.width, span.height, inset, inset));
        } else if (ray.blocked()
                        .filter(cell -> Math.abs(cell.row() - ray.from().row())
                                != Math.abs(cell.column() - ray.from().column()))
                        .isEmpty()
                && scene.position().rules().sharedHouses(all).stream().anyMatch(House::isLine)) {
            List<Cell> cells = all.toList();
            g.setStroke(new BasicStroke(geometry.cell() * 0.4f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.draw(new Line2D.Double(geometry.centre(cells.get(0)), geometry.centre(cells.get(cells.size() - 1))));
        }
    }

    /** Among notes, a cross stands in its digit's place. In a cell without any it stands in the middle. */
    private void paintCross(Candidate cross) {
        Cell cell = cross.cell();
        boolean alone = scene.notes(cell).isEmpty();
        Point2D centre = alone ? geometry.centre(cell) : layout.ownPlace(cross).centre();
        double reach = radius * (alone ? 0.6 : 0.45);
        g.setColor(palette.error());
        g.setStroke(new BasicStroke(1.3f * line, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        slash(centre, reach, 1);
        slash(centre, reach, -1);
    }

    private void paintBadge(Badge badge) {
        Cell cell = badge.candidate().cell();
        if (isLarge(badge)) {
            g.setColor(palette.entry());
            g.fill(Plane.circle(geometry.centre(cell), geometry.cell() * (geometry.noteScale() < 1 ? 0.31 : 0.4)));
            fonts.entry().draw(g, badge.candidate().digit(), geometry.centre(cell), palette.cell());
            return;
        }
        if (badge.role() == Role.CONTRADICTION) {
            g.setColor(palette.error());
            frame(g, geometry.bounds(cell), 2 * line);
        }
        PencilLayout.Place place = layout.ownPlace(badge.candidate());
        place.paint(g, () -> paintSmallBadge(badge, place.centre()));
    }

    private void paintSmallBadge(Badge badge, Point2D centre) {
        g.setStroke(new BasicStroke(line * 0.85f));
        switch (badge.role()) {
            case PATTERN -> paintFilled(Plane.circle(centre, radius), badge, palette.pattern());
            case TRUE -> paintFilled(square(centre, radius * 0.95), badge, palette.entry());
            case FALSE -> paintHollow(centre, badge, palette.pattern());
            case REMOVED -> {
                paintHollow(centre, badge, palette.error());
                g.setStroke(new BasicStroke(line * 0.5f));
                slash(centre, radius * 0.7, 1);
            }
            case PLACED -> {
                paintFilled(square(centre, radius * 0.95), badge, palette.entry());
                g.setColor(palette.entry());
                g.draw(square(centre, radius * 1.25));
            }
            case CONTRADICTION -> paintFilled(star(centre, radius * 1.05, radius * 1.55), badge, palette.error());
        }
    }

    private void paintFilled(Shape shape, Badge badge, Color colour) {
        g.setColor(colour);
        g.fill(shape);
        Rectangle2D box = shape.getBounds2D();
        fonts.badge()
                .draw(
                        g,
                        badge.candidate().digit(),
                        new Point2D.Double(box.getCenterX(), box.getCenterY()),
                        palette.cell());
    }

    private void paintHollow(Point2D centre, Badge badge, Color colour) {
        g.setColor(palette.cell());
        g.fill(Plane.circle(centre, radius));
        fonts.badge().draw(g, badge.candidate().digit(), centre, colour);
        g.setColor(colour);
        g.draw(Plane.circle(centre, radius));
    }

    private void slash(Point2D centre, double reach, int slope) {
        double x = centre.getX();
        double y = centre.getY();
        g.draw(new Line2D.Double(x - reach, y + slope * reach, x + reach, y - slope * reach));
    }

    private static Shape star(Point2D centre, double inner, double outer) {
        Path2D star = new Path2D.Double();
        star.moveTo(centre.getX() + outer, centre.getY());
        for (int corner = 1; corner < 2 * STAR_POINTS; corner++) {
            double angle = Math.PI * corner / STAR_POINTS;
            double reach = corner % 2 == 0 ? outer : inner;
            star.lineTo(centre.getX() + reach * Math.cos(angle), centre.getY() + reach * Math.sin(angle));
        }
        star.closePath();
        return star;
    }

    private static Shape square(Point2D centre, double half) {
        return new RoundRectangle2D.Double(
                centre.getX() - half, centre.getY() - half, 2 * half, 2 * half, half * 0.8, half * 0.8);
    }
}
