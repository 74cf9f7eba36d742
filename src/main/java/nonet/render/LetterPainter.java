package nonet.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** Draws the groups of cells that a reason calls A, B, C and so on: each in a colour, with its letter on every cell. */
final class LetterPainter {
    private final Graphics2D g;
    private final BoardGeometry geometry;
    private final Palette palette;
    private final List<CellSet> groups;

    LetterPainter(Graphics2D g, BoardGeometry geometry, Palette palette, List<CellSet> groups) {
        this.g = g;
        this.geometry = geometry;
        this.palette = palette;
        this.groups = groups;
    }

    /** A cell of several groups has a stripe for each. */
    void paintColours() {
        for (Cell cell : CellSet.unionOf(groups)) {
            Rectangle box = geometry.bounds(cell);
            List<Integer> own = groupsOf(cell);
            double width = box.getWidth() / own.size();
            for (int stripe = 0; stripe < own.size(); stripe++) {
                g.setColor(colour(own.get(stripe)));
                g.fill(new Rectangle2D.Double(box.x + stripe * width, box.y, width, box.height));
            }
        }
    }

    /** The letters stand on a cell's top edge, between its columns of notes. */
    void paintLetters(Font base) {
        double side = geometry.cell() * 0.2 * geometry.size() / 9;
        Font font = base.deriveFont((float) (side * 0.85));
        for (Cell cell : CellSet.unionOf(groups)) {
            Rectangle box = geometry.bounds(cell);
            double x = box.x + box.width * 0.35;
            for (int group : groupsOf(cell)) {
                paintLetter(group, x, box.y, side, font);
                x += box.width * 0.3;
            }
        }
    }

    private void paintLetter(int group, double x, double y, double side, Font font) {
        Shape tag = new RoundRectangle2D.Double(x - side / 2, y - side / 2, side, side, side / 3, side / 3);
        g.setColor(colour(group));
        g.fill(tag);
        g.setColor(palette.given());
        g.setStroke(new BasicStroke((float) (side / 18)));
        g.draw(tag);
        GlyphVector letter = font.createGlyphVector(g.getFontRenderContext(), Character.toString('A' + group));
        Rectangle2D ink = letter.getVisualBounds();
        g.fill(letter.getOutline((float) (x - ink.getCenterX()), (float) (y - ink.getCenterY())));
    }

    private List<Integer> groupsOf(Cell cell) {
        return IntStream.range(0, groups.size())
                .filter(group -> groups.get(group).contains(cell))
                .boxed()
                .toList();
    }

    private Color colour(int group) {
        return palette.tints().get(group % palette.tints().size());
    }
}
