package nonet.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import nonet.engine.rule.Design;
import nonet.engine.rule.Figure;
import nonet.engine.rule.Spot;

/**
 * Draws the {@link Figure}s that are lines and marks. Wide lines are pale, so that notes can be read on them. Each also has a width
 * or a pattern of its own, and so can be told from the others in grey. All measures are in cells.
 */
final class CluePainter {
    private static final double THIN = 0.028;
    private static final double TUBE = 0.27;
    private static final double DISC = 0.74;
    private static final double SQUARE = 0.72;
    private static final Set<Figure.Style> THIN_STYLES =
            Set.of(Figure.Style.THIN_LINE, Figure.Style.ARROW, Figure.Style.RING);

    private final Graphics2D g;
    private final BoardGeometry geometry;
    private final Palette palette;
    private final Font font;
    private final List<Figure> figures;
    private final Path2D clearOfNotes = new Path2D.Double(Path2D.WIND_EVEN_ODD);

    CluePainter(Graphics2D g, BoardGeometry geometry, Palette palette, Font font, Design design) {
        figures = design.clues().isEmpty()
                ? List.of()
                : design.figures().stream()
                        .sorted(Comparator.comparing(Figure::style))
                        .toList();
        this.g = g;
        this.geometry = geometry;
        this.palette = palette;
        this.font = font;
    }

    /** The pale shapes and wide lines, which lie beneath the grid's own lines so that they hide no border. */
    void paintBeneath() {
        figures.stream().filter(figure -> !figure.spots().isEmpty()).forEach(this::paintRim);
        paint(Figure.Style::isWide);
    }

    /** A thin line fades where it passes one of these places, so that the note there can be read. */
    void paintThinLines(Supplier<List<Rectangle2D>> notes) {
        if (figures.stream().anyMatch(figure -> THIN_STYLES.contains(figure.style()))) {
            clearOfNotes.append(geometry.outerBounds(), false);
            notes.get().forEach(place -> clearOfNotes.append(place, false));
            paint(THIN_STYLES::contains);
        }
    }

    /** The dots, letters and numbers. They lie on the edges of cells, so they go over any frame. */
    void paintMarks() {
        paint(style -> !style.isWide() && !THIN_STYLES.contains(style));
    }

    private void paint(Predicate<Figure.Style> wanted) {
        for (Figure figure : figures) {
            if (!figure.spots().isEmpty() && wanted.test(figure.style())) {
                paint(figure);
            }
        }
    }

    /** A grey shape would be lost on a selected or shaded cell, so a slightly larger one lies beneath it. */
    private void paintRim(Figure figure) {
        Color rim = Palette.mix(palette.clue(), palette.given(), 0.22);
        Point2D at = geometry.point(figure.spots().get(0));
        switch (figure.style()) {
            case DISC, BULB -> fill(disc(at, DISC + THIN), rim);
            case SQUARE -> fill(disc(at, SQUARE + THIN).getBounds2D(), rim);
            case THERMOMETER -> draw(course(figure.spots()), TUBE + THIN, rim);
            default -> {}
        }
    }

    private void paint(Figure figure) {
        Path2D course = course(figure.spots());
        Point2D at = geometry.point(figure.spots().get(0));
        String label = figure.label();
        switch (figure.style()) {
            case DISC, BULB -> fill(disc(at, DISC), palette.clue());
            case SQUARE -> fill(disc(at, SQUARE).getBounds2D(), palette.clue());
            case THERMOMETER -> draw(course, TUBE, palette.clue());
            case WHISPER -> draw(course, 0.17, palette.whisper());
            case RENBAN -> {
                draw(course, 0.36, Palette.mix(palette.renban(), palette.given(), 0.3));
                draw(course, 0.36 - 1.6 * THIN, palette.renban());
            }
            case PALINDROME -> {
                draw(course, 0.2, palette.clue());
                dash(course, THIN, 0.02, 0.1, palette.clueLine());
            }
            case REGION_SUM -> {
                draw(course, 0.06, palette.regionSum());
                dash(course, 0.2, 0.16, 0.34, palette.regionSum());
            }
            case THIN_LINE -> drawThin(course);
            case ARROW -> drawThin(withHead(course, figure.spots()));
            case RING ->
                drawThin(
                        figure.spots().size() == 1
                                ? disc(at, 2 * Figure.RING_RADIUS)
                                : new Area(pen(2 * Figure.RING_RADIUS).createStrokedShape(course)));
            case WHITE_DOT, BLACK_DOT -> paintDot(at, label, figure.style() == Figure.Style.BLACK_DOT);
            case QUADRUPLE -> paintQuadruple(at, label);
            case LETTER -> {
                fill(disc(at, 0.26 + 0.08 * label.length()), palette.cell());
                write(label, at, label.length() > 1 ? 0.25 : 0.32, palette.given());
            }
            case NUMBER -> write(label, at, 0.36, palette.given());
            default -> {}
        }
    }

    /** A black dot is dark and a white one light in every theme, since the rules go by those words. */
    private void paintDot(Point2D at, String label, boolean black) {
        Shape dot = disc(at, label.isEmpty() ? 0.22 : 0.29);
        fill(dot, black ? Color.BLACK : Color.WHITE);
        draw(dot, 0.02, palette.given());
        write(label, at, 0.21, black ? Color.WHITE : Color.BLACK);
    }

    private void paintQuadruple(Point2D at, String digits) {
        Shape circle = disc(at, 0.46);
        fill(circle, palette.cell());
        draw(circle, 0.02, palette.given());
        int split = digits.length() > 2 ? 2 : digits.length();
        double rise = digits.length() > 2 ? 0.08 * geometry.cell() : 0;
        write(digits.substring(0, split), new Point2D.Double(at.getX(), at.getY() - rise), 0.19, palette.given());
        write(digits.substring(split), new Point2D.Double(at.getX(), at.getY() + rise), 0.19, palette.given());
    }

    private Path2D course(List<Spot> spots) {
        Path2D course = new Path2D.Double();
        Point2D start = geometry.point(spots.get(0));
        course.moveTo(start.getX(), start.getY());
        spots.stream().map(geometry::point).forEach(point -> course.lineTo(point.getX(), point.getY()));
        return course;
    }

    private Path2D withHead(Path2D course, List<Spot> spots) {
        Spot tip = spots.get(spots.size() - 1);
        Spot before = spots.get(spots.size() - 2);
        Spot base = tip.towards(before, Math.min(0.15, 0.36 * tip.distanceTo(before)));
        double rows = base.column() - tip.column();
        double columns = tip.row() - base.row();
        course.append(course(List.of(base.plus(rows, columns), tip, base.plus(-rows, -columns))), false);
        return course;
    }

    private Shape disc(Point2D at, double diameter) {
        double side = diameter * geometry.cell();
        return Plane.circle(at, side / 2);
    }

    private BasicStroke pen(double width) {
        return new BasicStroke(
                Math.max(0.8f, (float) width * geometry.cell()), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }

    private void draw(Shape shape, double width, Color colour) {
        g.setColor(colour);
        g.setStroke(pen(width));
        g.draw(shape);
    }

    private void drawThin(Shape line) {
        draw(line, THIN, Palette.mix(palette.clueLine(), palette.cell(), 0.72));
        Shape clip = g.getClip();
        g.clip(clearOfNotes);
        draw(line, THIN, palette.clueLine());
        g.setClip(clip);
    }

    private void dash(Shape shape, double width, double dash, double gap, Color colour) {
        float[] pattern = {(float) dash * geometry.cell(), (float) gap * geometry.cell()};
        g.setColor(colour);
        g.setStroke(new BasicStroke(
                pen(width).getLineWidth(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, pattern, 0));
        g.draw(shape);
    }

    private void fill(Shape shape, Color colour) {
        g.setColor(colour);
        g.fill(shape);
    }

    /** Writes as outlines, so that a page needs no font for a sign such as ≥. */
    private void write(String words, Point2D at, double height, Color colour) {
        Shape outline = font.deriveFont((float) height * geometry.cell())
                .createGlyphVector(g.getFontRenderContext(), words)
                .getOutline();
        Rectangle2D box = outline.getBounds2D();
        fill(
                AffineTransform.getTranslateInstance(at.getX() - box.getCenterX(), at.getY() - box.getCenterY())
                        .createTransformedShape(outline),
                colour);
    }
}
