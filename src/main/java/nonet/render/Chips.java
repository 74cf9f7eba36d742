package nonet.render;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/**
 * The discs behind coloured candidates. They are too small for a texture, so where cells have one, each colour has a
 * shape of its own.
 */
public final class Chips {
    /** The corners that each colour's disc fills out, a bit for each, anticlockwise from the top right. */
    private static final int[] SQUARE_CORNERS = {0, 0b1111, 0b0101, 0b1010, 0b0011, 0b1100, 0b0110, 0b1001, 0b0010};

    private Chips() {}

    public static void paint(Graphics2D g, Rectangle2D box, int colour, Palette palette, BoardStyle style) {
        Shape shape = shape(box, style.textures() ? SQUARE_CORNERS[colour - 1] : 0);
        g.setColor(palette.chips().get(colour - 1));
        g.fill(shape);
        // The rim keeps a chip apart from a cell of the same colour.
        g.setColor(Palette.mix(palette.chips().get(colour - 1), palette.chipInk(), 0.4));
        g.setStroke(new BasicStroke((float) Math.max(0.8, box.getHeight() / 22)));
        g.draw(shape);
    }

    private static Shape shape(Rectangle2D box, int squareCorners) {
        Path2D path = new Path2D.Double();
        path.moveTo(box.getMaxX(), box.getCenterY());
        for (int corner = 0; corner < 4; corner++) {
            Arc2D quarter = new Arc2D.Double(box, 90 * corner, 90, Arc2D.OPEN);
            if ((squareCorners >> corner & 1) == 0) {
                path.append(quarter, true);
            } else {
                path.lineTo(corner % 3 == 0 ? box.getMaxX() : box.getX(), corner < 2 ? box.getY() : box.getMaxY());
                path.lineTo(quarter.getEndPoint().getX(), quarter.getEndPoint().getY());
            }
        }
        path.closePath();
        return path;
    }
}
