package nonet.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.rule.Figure;

/** Draws what sets a board apart from the classic one: a jigsaw's regions, and the {@link Figure}s of its clues that are areas. */
final class RulesPainter {
    private final Graphics2D g;
    private final BoardGeometry geometry;
    private final Palette palette;
    private final Scene scene;
    private final List<Figure> figures;

    RulesPainter(Graphics2D g, BoardGeometry geometry, Palette palette, Scene scene) {
        this.g = g;
        this.geometry = geometry;
        this.palette = palette;
        this.scene = scene;
        this.figures = scene.design().figures();
    }

    /** The cells that have a colour of their own. */
    CellSet tinted() {
        CellSet tinted = CellSet.NONE;
        for (Figure figure : figures) {
            tinted = figure.style().isTint() ? tinted.union(figure.cells()) : tinted;
        }
        return tinted;
    }

    /** Each has a line too, so that none rests on its colour alone. */
    void paint(Font small) {
        for (Figure figure : figures) {
            switch (figure.style()) {
                case TINT_AND_OUTLINE -> paintOutline(figure.cells());
                case TINT_AND_DIAGONAL ->
                    figure.cells()
                            .forEach(cell ->
                                    paintDiagonal(cell, figure.cells().first().column() == 0 ? 1 : -1));
                case FENCE -> paintFence(figure.cells());
                default -> {}
            }
        }
        if (figures.size() > 1) {
            paintTags(small);
        }
        if (scene.design().layout().jigsaw()) {
            paintRegions();
        }
    }

    private void paintRegions() {
        g.setColor(palette.thickLine());
        // A little wider than a box's lines, since these have no gap to lie in and are harder to follow.
        int width = geometry.thick() + geometry.thick() / 2;
        int before = (width + geometry.thin()) / 2;
        int length = geometry.cell() + geometry.thin() + width;
        Shape clip = g.getClip();
        g.clip(geometry.bounds());
        for (CellSet region : scene.design().layout().regions()) {
            for (Cell cell : region) {
                Rectangle box = geometry.bounds(cell);
                for (int side = 0; side <= 1; side++) {
                    int shift = side * (geometry.cell() + geometry.thin());
                    if (Outlines.neighbour(region, cell, 2 * side - 1, 0).isEmpty()) {
                        g.fillRect(box.x - before, box.y - before + shift, length, width);
                    }
                    if (Outlines.neighbour(region, cell, 0, 2 * side - 1).isEmpty()) {
                        g.fillRect(box.x - before + shift, box.y - before, width, length);
                    }
                }
            }
        }
        g.setClip(clip);
    }

    /**
     * A tinted area with a label has it in each cell. So have the others if one lies in pieces, since their outlines then cannot tell
     * which belong together.
     */
    private void paintTags(Font small) {
        List<Figure> areas = figures.stream()
                .filter(figure -> figure.style() == Figure.Style.TINT_AND_OUTLINE)
                .toList();
        List<CellSet> bare = areas.stream()
                .filter(area -> area.label().isEmpty())
                .map(Figure::cells)
                .toList();
        boolean unclear = bare.size() > 1
                && !bare.stream()
                        .allMatch(region -> Outlines.around(geometry, region, 1).isSingular());
        Map<Cell, String> tags = new HashMap<>();
        for (Figure area : areas) {
            String tag = area.label().isEmpty() && unclear
                    ? Character.toString('a' + bare.indexOf(area.cells()) % 26)
                    : area.label();
            area.cells().forEach(cell -> tags.merge(cell, tag, String::concat));
        }
        g.setFont(small.deriveFont(geometry.cell() * 0.17f));
        g.setColor(palette.given());
        tags.values().removeIf(String::isEmpty);
        tags.forEach((cell, tag) -> {
            Rectangle box = geometry.bounds(cell);
            g.drawString(tag, box.x + geometry.cell() * 0.08f, box.y + geometry.cell() * 0.2f);
        });
    }

    private void paintOutline(CellSet cells) {
        g.setColor(palette.extraLine());
        g.setStroke(new BasicStroke(lineWidth(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        g.draw(Outlines.around(geometry, cells, Math.round(lineWidth()) + lineWidth() / 2));
    }

    private void paintFence(CellSet cells) {
        float width = Math.max(1, Math.round(geometry.cell() * 0.018f));
        float dash = Math.max(2, Math.round(geometry.cell() * 0.05f));
        double inset = Math.max(1, Math.round(geometry.cell() * 0.06)) + width / 2;
        Stroke dashed = new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 2, new float[] {dash}, 0);
        // The selected cage has a solid line, unless that would compete with a hint's drawing.
        boolean selected = cells.intersects(scene.highlights().selected())
                && scene.overlay().equals(Overlay.NONE);
        g.setColor(selected ? palette.entry() : Palette.mix(palette.note(), palette.cell(), 0.15));
        g.setStroke(selected ? new BasicStroke(2 * width) : dashed);
        g.draw(Outlines.around(geometry, cells, inset));
    }

    /** {@code background} gives the colour of a cell, with which a label covers the lines and frames beneath it. */
    void paintLabels(Font font, Function<Cell, Color> background) {
        for (Figure figure : figures) {
            if (figure.style() == Figure.Style.FENCE && !figure.label().isEmpty()) {
                paintLabel(
                        figure.label(),
                        figure.cells().first(),
                        font,
                        background.apply(figure.cells().first()));
            }
        }
    }

    private void paintLabel(String label, Cell cell, Font font, Color background) {
        Rectangle box = geometry.bounds(cell);
        double margin = geometry.cell() * 0.04;
        double width = font.getStringBounds(label, g.getFontRenderContext()).getWidth();
        double height = font.getSize2D() * 0.74;
        g.setColor(background);
        g.fill(new Rectangle2D.Double(box.x, box.y, width + 2.2 * margin, height + 2.2 * margin));
        g.setFont(font);
        g.setColor(palette.given());
        g.drawString(label, (float) (box.x + 1.3 * margin), (float) (box.y + 1.3 * margin + height));
    }

    /** The line leaves the middle of a cell free for what is written there. */
    private void paintDiagonal(Cell cell, int slope) {
        boolean written = scene.position().digit(cell) != 0;
        boolean noted = !scene.notes(cell).isEmpty() || !scene.corners(cell).isEmpty();
        Point2D centre = geometry.centre(cell);
        double outer = geometry.cell() / 2.0;
        double inner = written ? 0.62 * outer : noted ? 0.82 * outer : 0;
        g.setColor(palette.extraLine());
        g.setStroke(new BasicStroke(lineWidth() * 0.7f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        for (int way = -1; way <= 1; way += 2) {
            g.draw(new Line2D.Double(
                    centre.getX() + way * inner,
                    centre.getY() + way * slope * inner,
                    centre.getX() + way * outer,
                    centre.getY() + way * slope * outer));
        }
    }

    private float lineWidth() {
        return Math.max(1, geometry.cell() * 0.03f);
    }
}
