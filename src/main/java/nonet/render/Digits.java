package nonet.render;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import nonet.engine.cell.DigitSet;

/** Draws digits of one font centred on a point. Proportional digits differ in shape, so each is centred by its ink. */
public final class Digits {
    private static final float MEASURED_SIZE = 100;

    /** Measuring is slow, and outlines grow in proportion, so each sign of a face is measured once, at one size. */
    private static final Map<Font, Map<String, Rectangle2D>> INKS = new ConcurrentHashMap<>();

    private final Font font;
    private final boolean letters;
    private final double widest;
    private final Map<String, Rectangle2D> inks;
    private final double scale;

    /** Numbers, at their natural width. */
    public Digits(Font font) {
        this(font, false, 2);
    }

    /** @param widest in sizes of the font: a number of two figures is condensed to this */
    public Digits(Font font, boolean letters, double widest) {
        this.font = font;
        this.letters = letters;
        this.widest = widest * MEASURED_SIZE;
        this.inks = INKS.computeIfAbsent(font.deriveFont(MEASURED_SIZE), face -> new ConcurrentHashMap<>());
        this.scale = font.getSize2D() / MEASURED_SIZE;
    }

    public void draw(Graphics2D g, int digit, Point2D centre, Color colour) {
        String sign = letters ? Character.toString(DigitSet.symbol(digit)) : Integer.toString(digit);
        Rectangle2D ink = ink(sign);
        float x = (float) (-scale * ink.getCenterX());
        float y = (float) (centre.getY() - scale * ink("8").getCenterY());
        g.setFont(font);
        g.setColor(colour);
        if (ink.getWidth() <= widest) {
            g.drawString(sign, (float) centre.getX() + x, y);
            return;
        }
        AffineTransform plain = g.getTransform();
        g.translate(centre.getX(), 0);
        g.scale(widest / ink.getWidth(), 1);
        g.drawString(sign, x, y);
        g.setTransform(plain);
    }

    private Rectangle2D ink(String sign) {
        Rectangle2D ink = inks.get(sign);
        if (ink == null) {
            ink = font.deriveFont(MEASURED_SIZE)
                    .createGlyphVector(new FontRenderContext(null, true, true), sign)
                    .getVisualBounds();
            inks.put(sign, ink);
        }
        return ink;
    }
}
