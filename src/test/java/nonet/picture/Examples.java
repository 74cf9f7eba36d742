package nonet.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.Random;

/** Draws cells for the model to learn from, as screens show them and as cameras spoil them. A cell is one unit wide. */
class Examples {
    @SuppressWarnings("ArrayRecordComponent") // Examples are never compared.
    record Example(float[] patch, int answer) {}

    static final int SIDE = Patch.SIDE;
    private static final int PAPER = 100;
    static final int INK = 100;

    final Typefaces typefaces;
    final Random random;
    private final BufferedImage canvas = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
    final Graphics2D pen = canvas.createGraphics();

    Examples(Typefaces typefaces, Random random) {
        this.typefaces = typefaces;
        this.random = random;
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.translate(SIDE / 2.0, SIDE / 2.0);
        pen.scale(SIDE, SIDE);
    }

    Example next() {
        boolean photo = chance(0.6);
        double blur = photo ? between(0.5, 2.2) : between(0.2, 0.8);
        int answer = chance(0.24) ? 0 : chance(0.13) ? Model.TURNED : 1 + random.nextInt(9);
        Shape[] font = typefaces.any(random);
        drawCell(photo, font);
        if (answer != 0) {
            drawDigit(font, answer, photo, blur);
        } else if (chance(photo ? 0.12 : 0.7)) {
            drawNotes(font);
        }
        return finish(answer, photo, blur);
    }

    /** The canvas, blurred about so much. */
    float[] pixels(double blur) {
        float[] pixels = new float[SIDE * SIDE];
        int[] drawn = (int[]) canvas.getRaster().getDataElements(0, 0, SIDE, SIDE, null);
        for (int index = 0; index < pixels.length; index++) {
            pixels[index] = drawn[index] & 0xFF;
        }
        return blurred(pixels, blur * between(0.75, 1.2), blur * between(0.75, 1.2));
    }

    /** The cell that has been drawn, as a picture would show it. */
    Example finish(int answer, boolean photo, double blur) {
        float[] pixels = pixels(blur);
        float usual = (float) (INK * Math.min(1, 0.9 / blur) * between(0.7, 1.1));
        if (answer != 0) {
            usual = Math.max(4, new Patch(pixels).contrast());
        }
        if (photo || chance(0.2)) {
            spoil(pixels, usual * (photo ? 1 : 0.3));
        }
        if (answer != 0 && chance(0.3)) {
            usual *= (float) between(1, 4.5);
        }
        return new Example(new Patch(pixels).prepared(usual), answer);
    }

    /** Everything but the digit: lines, highlights, cages, specks, and the print on the back of the page. */
    void drawCell(boolean photo, Shape[] font) {
        fill(new Rectangle2D.Double(-1, -1, 2, 2), 0);
        AffineTransform upright = pen.getTransform();
        if (photo && chance(0.35)) {
            for (int count = 1 + random.nextInt(3); count > 0; count--) {
                AffineTransform place = AffineTransform.getTranslateInstance(around(0.25), around(0.25));
                double size = between(0.2, 0.8);
                place.scale(-size, size);
                fill(place.createTransformedShape(font[random.nextInt(10)]), between(0.02, 0.13));
            }
        }
        pen.translate(around(photo ? 0.04 : 0.02), around(photo ? 0.04 : 0.02));
        pen.rotate(around(photo ? 0.025 : 0.003));
        if (!photo && chance(0.2)) {
            double size = between(0.74, 0.98);
            double round = chance(0.6) ? size : between(0, 0.4);
            Shape mark = new RoundRectangle2D.Double(-size / 2, -size / 2, size, size, round, round);
            if (chance(0.35)) {
                stroke(mark, between(0.02, 0.07), between(0.3, 1.2));
            } else {
                fill(new Rectangle2D.Double(-1, -1, 2, 2), chance(0.3) ? between(0.5, 1.1) : between(-0.5, 0.4));
                fill(mark, 0);
            }
        }
        boolean caged = chance(0.03);
        double lineInk = photo ? between(0.4, 1.5) : between(-0.5, 1.3);
        for (int side = 0; side < 4; side++) {
            pen.rotate(Math.PI / 2);
            double at = 0.5 + around(0.02);
            if (chance(0.2)) {
                fill(new Rectangle2D.Double(at, -1, 1, 2), between(-0.8, 1));
            }
            if (chance(0.95)) {
                boolean thick = chance(0.35);
                double width = thick ? between(0.05, 0.17) : between(0.01, 0.05);
                stroke(new Line2D.Double(at, -1, at, 1), width, thick && chance(0.7) ? between(0.7, 1.5) : lineInk);
            }
            if (caged && chance(0.6)) {
                stroke(new Line2D.Double(0.4, -0.4, 0.4, 0.4), 0.02, 0.6);
            }
        }
        if (chance(0.03)) {
            pen.rotate(random.nextInt(4) * Math.PI / 2);
            stroke(new Line2D.Double(-1, -1, 1, 1), between(0.02, 0.04), between(0.1, 0.6));
        }
        if (photo && chance(0.15)) {
            fill(new Ellipse2D.Double(around(0.25), around(0.25), between(0.02, 0.13), between(0.02, 0.13)), 0.9);
        }
        if (photo && chance(0.08)) {
            pen.rotate(between(0, 2 * Math.PI));
            double at = around(0.25);
            stroke(new Line2D.Double(at, -1, at, 1), between(0.02, 0.1), between(-0.3, 0.3));
        }
        pen.setTransform(upright);
    }

    void drawDigit(Shape[] font, int answer, boolean photo, double blur) {
        int digit = answer;
        int turns = 0;
        if (answer == Model.TURNED) {
            turns = 1 + random.nextInt(3);
            // Upside down, the other digits look like digits.
            digit = turns == 2 ? "23457".charAt(random.nextInt(5)) - '0' : 1 + random.nextInt(9);
        }
        double height = between(Math.max(0.35, 0.2 * blur), photo ? 0.74 : 0.82);
        double play = Math.min(0.06, (0.92 - height) / 5);
        AffineTransform place = AffineTransform.getTranslateInstance(around(0.055), around(play));
        place.quadrantRotate(turns);
        place.rotate(around(photo ? 0.05 : 0.01));
        place.shear(around(0.04), 0);
        place.scale(height * between(0.8, 1.18), height);
        double stem = between(0.07, 0.2);
        Shape glyph = digit == 1 && chance(0.04) ? new Rectangle2D.Double(-stem / 2, -0.5, stem, 1) : font[digit];
        Shape outline = place.createTransformedShape(glyph);
        fill(outline, 1);
        Rectangle2D bounds = outline.getBounds2D();
        if (chance(0.25) || (photo && coverage(outline, bounds) < 0.2)) {
            stroke(outline, height * between(0.01, 0.06), 1);
        }
        if (photo && chance(0.1)) {
            fill(new Ellipse2D.Double(around(0.15), around(0.15), between(0.03, 0.1), between(0.03, 0.1)), 0.3);
        }
    }

    /** How much of its bounds a glyph fills, roughly. Hairline fonts are not printed in newspapers. */
    private static double coverage(Shape outline, Rectangle2D bounds) {
        int inside = 0;
        for (int point = 0; point < 12; point++) {
            double x = bounds.getX() + bounds.getWidth() * (point * 5 % 12 + 0.5) / 12;
            inside += outline.contains(x, bounds.getY() + bounds.getHeight() * (point + 0.5) / 12) ? 1 : 0;
        }
        return inside / 12.0;
    }

    /** Notes lie in a 3×3 pattern, in the corners, or in a row across the middle or the top. */
    void drawNotes(Shape[] font) {
        int layout = random.nextInt(5);
        double ink = between(0.35, 1.1);
        double height = between(0.13, 0.27);
        double shiftX = around(0.02);
        double shiftY = around(0.02);
        if (layout < 3) {
            double share = chance(0.4) ? 0.2 : between(0.2, 1);
            double pitch = between(Math.max(0.23, height + 0.03), 0.33);
            for (int digit = 1; digit <= 9; digit++) {
                if (chance(digit == 5 ? Math.max(0.4, share) : share)) {
                    int row = (digit - 1) / 3;
                    drawNote(
                            font[digit],
                            shiftX + ((digit - 1) % 3 - 1) * pitch,
                            shiftY + (row - 1) * pitch,
                            height,
                            ink);
                }
            }
        } else if (layout == 3) {
            int count = 1 + random.nextInt(5);
            double size = Math.min(height, 1.05 / count);
            double y = chance(0.6) ? shiftY : -between(0.2, 0.33);
            for (int index = 0; index < count; index++) {
                drawNote(font[1 + random.nextInt(9)], shiftX + (index - (count - 1) / 2.0) * size * 0.8, y, size, ink);
            }
        } else {
            double size = between(0.18, 0.35);
            double out = between(0.2, 0.28);
            for (int corner = random.nextInt(4); corner >= 0; corner--) {
                drawNote(font[1 + random.nextInt(9)], corner % 2 == 0 ? -out : out, corner < 2 ? -out : out, size, ink);
            }
        }
    }

    void drawNote(Shape glyph, double x, double y, double height, double ink) {
        fill(new AffineTransform(height, 0, 0, height, x, y).createTransformedShape(glyph), ink);
    }

    /** Adds a camera's grain, uneven light, the edge of a shadow, and the halo of sharpening. */
    void spoil(float[] pixels, double contrast) {
        float[] grain = new float[pixels.length];
        for (int index = 0; index < grain.length; index++) {
            grain[index] = (random.nextFloat() - 0.5f) * 3.5f;
        }
        double size = between(0.3, 1.5);
        grain = blurred(grain, size, size);
        double noise = contrast * between(0, 0.075) * Math.max(1, 3 * size);
        double slopeX = around(0.1) * contrast / SIDE;
        double slopeY = around(0.1) * contrast / SIDE;
        double shadow = chance(0.08) ? between(-0.3, 0.3) * contrast : 0;
        double acrossX = around(0.3);
        double acrossY = around(0.3);
        double edge = around(2);
        float[] soft = chance(0.3) ? blurred(pixels, 2, 2) : pixels.clone();
        double sharpening = between(0, 0.9);
        for (int index = 0; index < pixels.length; index++) {
            int x = index % SIDE - SIDE / 2;
            int y = index / SIDE - SIDE / 2;
            pixels[index] += (float) (sharpening * (pixels[index] - soft[index])
                    + noise * grain[index]
                    + slopeX * x
                    + slopeY * y
                    + shadow * Math.max(-1, Math.min(1, acrossX * x + acrossY * y + edge)));
        }
    }

    static float[] blurred(float[] pixels, double sigmaX, double sigmaY) {
        return blurredAndFlipped(blurredAndFlipped(pixels, sigmaX), sigmaY);
    }

    /** Blurs along the rows and swaps them with the columns, so that a second call does the other direction. */
    private static float[] blurredAndFlipped(float[] pixels, double sigma) {
        int radius = (int) Math.ceil(2.3 * sigma);
        float[] kernel = new float[2 * radius + 1];
        float total = 0;
        for (int step = -radius; step <= radius; step++) {
            kernel[step + radius] = (float) StrictMath.exp(-step * step / (2 * sigma * sigma));
            total += kernel[step + radius];
        }
        float[] result = new float[pixels.length];
        float[] row = new float[SIDE + 2 * radius];
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < row.length; x++) {
                row[x] = pixels[y * SIDE + Math.max(0, Math.min(SIDE - 1, x - radius))];
            }
            for (int x = 0; x < SIDE; x++) {
                float sum = 0;
                for (int step = 0; step < kernel.length; step++) {
                    sum += kernel[step] * row[x + step];
                }
                result[x * SIDE + y] = sum / total;
            }
        }
        return result;
    }

    void stroke(Shape shape, double width, double ink) {
        fill(
                new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL).createStrokedShape(shape),
                ink);
    }

    void fill(Shape shape, double ink) {
        pen.setColor(new Color(0, 0, (int) (PAPER + ink * INK)));
        pen.fill(shape);
    }

    boolean chance(double share) {
        return random.nextDouble() < share;
    }

    double between(double least, double most) {
        return least + random.nextDouble() * (most - least);
    }

    double around(double spread) {
        return spread * Math.max(-2.5, Math.min(2.5, random.nextGaussian()));
    }
}
