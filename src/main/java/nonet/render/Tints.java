package nonet.render;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;

/** The player's cell colours. Each can have a texture of its own, so that they stay distinct without colour vision. */
public final class Tints {
    private static final int REPEATS = 4;

    private Tints() {}

    public static void paint(Graphics2D g, Rectangle box, int colour, Palette palette, BoardStyle style) {
        g.setColor(palette.tints().get(colour - 1));
        g.fill(box);
        if (style.textures()) {
            paintTexture(g, box, colour, palette);
        }
    }

    private static void paintTexture(Graphics2D graphics, Rectangle box, int colour, Palette palette) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.clip(box);
        double step = Math.min(box.width, box.height) / (double) REPEATS;
        g.setColor(Palette.fade(palette.given(), 0.14));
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
