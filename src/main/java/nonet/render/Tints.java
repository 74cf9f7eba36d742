package nonet.render;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import nonet.engine.cell.DigitSet;

/** The player's cell colours. Each can have a texture of its own, so that they stay distinct without colour vision. */
public final class Tints {
    private static final int REPEATS = 4;

    /** In degrees, as arcs count them. */
    private static final int TOP_LEFT = 135;

    private Tints() {}

    public static void paint(Graphics2D g, Rectangle box, int colour, Palette palette, BoardStyle style) {
        g.setColor(palette.tints().get(colour - 1));
        g.fill(box);
        if (style.textures()) {
            paintTexture(g, box, box, colour, palette);
        }
    }

    /** Several colours share the cell as the slices of a pie, clockwise from the top left. */
    static void paint(Graphics2D g, Rectangle box, DigitSet colours, Palette palette, BoardStyle style) {
        if (colours.size() == 1) {
            paint(g, box, colours.first(), palette, style);
            return;
        }
        Rectangle pie = new Rectangle(box);
        pie.grow(box.width, box.height);
        double angle = 360.0 / colours.size();
        double start = TOP_LEFT + angle / 2;
        for (int colour : colours) {
            Area slice = new Area(new Arc2D.Double(pie, start, -angle, Arc2D.PIE));
            slice.intersect(new Area(box));
            g.setColor(palette.tints().get(colour - 1));
            g.fill(slice);
            if (style.textures()) {
                paintTexture(g, box, slice, colour, palette);
            }
            start -= angle;
        }
    }

    private static void paintTexture(Graphics2D graphics, Rectangle box, Shape part, int colour, Palette palette) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.clip(part);
        double step = Math.min(box.width, box.height) / (double) REPEATS;
        g.setColor(Palette.mix(palette.tints().get(colour - 1), palette.given(), 0.14));
        g.setStroke(new BasicStroke((float) Math.max(1, step / 11)));
        Path2D texture = new Path2D.Double();
        for (int row = 0; row * step < box.height; row++) {
            for (int column = 0; column * step < box.width; column++) {
                addTile(texture, colour, box.x + column * step, box.y + row * step, step);
            }
        }
        g.draw(texture);
        g.dispose();
    }

    private static void addTile(Path2D path, int colour, double x, double y, double size) {
        double half = size / 2;
        if (colour == 2 || colour == 6) {
            path.append(new Line2D.Double(x, y + size, x + size, y), false);
        }
        if (colour == 3 || colour == 6) {
            path.append(new Line2D.Double(x, y, x + size, y + size), false);
        }
        if (colour == 4 || colour == 7) {
            path.append(new Line2D.Double(x, y + half, x + size, y + half), false);
        }
        if (colour == 5 || colour == 7) {
            path.append(new Line2D.Double(x + half, y, x + half, y + size), false);
        }
        if (colour >= 8) {
            double radius = size * (colour == 8 ? 0.06 : 0.3);
            path.append(new Ellipse2D.Double(x + half - radius, y + half - radius, 2 * radius, 2 * radius), false);
        }
    }
}
