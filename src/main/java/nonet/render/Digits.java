package nonet.render;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Draws digits of one font centred on a point. Proportional digits differ in shape, so each is centred by its ink. */
public final class Digits {
    private static final float MEASURED_SIZE = 100;

    /** Measuring is slow, and outlines grow in proportion, so each face is measured once, at one size. */
    private static final Map<Font, Ink> INKS = new ConcurrentHashMap<>();

    /** The middles of the digits, and half of their height. */
    private record Ink(List<Double> middles, double halfHeight) {}

    private final Font font;
    private final Ink ink;
    private final double scale;

    public Digits(Font font) {
        this.font = font;
        this.ink = INKS.computeIfAbsent(font.deriveFont(MEASURED_SIZE), Digits::measure);
        this.scale = font.getSize2D() / MEASURED_SIZE;
    }

    public void draw(Graphics2D g, int digit, Point2D centre, Color colour) {
        g.setFont(font);
        g.setColor(colour);
        double x = centre.getX() - scale * ink.middles.get(digit);
        g.drawString(Integer.toString(digit), (float) x, (float) (centre.getY() + scale * ink.halfHeight));
    }

    private static Ink measure(Font font) {
        GlyphVector glyphs = font.createGlyphVector(new FontRenderContext(null, true, true), "0123456789");
        List<Double> middles = new ArrayList<>();
        for (int digit = 0; digit <= 9; digit++) {
            middles.add(glyphs.getGlyphVisualBounds(digit).getBounds2D().getCenterX()
                    - glyphs.getGlyphPosition(digit).getX());
        }
        return new Ink(middles, -glyphs.getGlyphVisualBounds(8).getBounds2D().getCenterY());
    }
}
