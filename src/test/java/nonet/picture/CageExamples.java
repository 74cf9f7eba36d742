package nonet.picture;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Random;
import java.util.stream.IntStream;
import nonet.engine.generate.Example;

/** Draws corners and edges of cells for the model of cages, in many styles of line. A cell is one unit wide. */
final class CageExamples extends Examples {
    private final AffineTransform unmoved = pen.getTransform();

    private double inset;
    private double fenceInk;
    private BasicStroke fence = new BasicStroke();

    CageExamples(Typefaces typefaces, Random random) {
        super(typefaces, random);
    }

    @Override
    Example next() {
        boolean photo = chance(0.25);
        boolean corner = chance(0.8);
        Shape[] font = typefaces.any(random, false);
        pen.setTransform(unmoved);
        fill(new Rectangle2D.Double(-1, -1, 2, 2), 0);
        pen.scale((double) Patch.CLOSE_CELL / SIDE, (double) Patch.CLOSE_CELL / SIDE);
        double origin = corner ? (Patch.CORNER_LEAD - SIDE / 2.0) / Patch.CLOSE_CELL : 0;
        pen.translate(origin + around(0.016), origin + around(0.016));
        pen.rotate(around(photo ? 0.015 : 0.002));
        chooseFence();
        int answer = corner ? drawCorner(font) : drawEdge(font);
        float[] pixels = pixels(photo ? between(0.6, 1.3) : between(0.25, 1));
        if (photo || chance(0.25)) {
            spoil(pixels, INK * (photo ? 0.6 : 0.25));
        }
        return new Example(new Patch(pixels).preparedFor((float) (INK * between(0.6, 1.15))), answer);
    }

    private void chooseFence() {
        inset = between(0.045, 0.14);
        fenceInk = between(0.3, 1.1);
        float width = (float) between(0.012, 0.038);
        float dash = (float) (chance(0.3) ? between(0.02, 0.04) : between(0.04, 0.14));
        float[] dashes = chance(0.2) ? null : new float[] {dash, (float) Math.min(0.1, dash * between(0.5, 1.3))};
        fence = new BasicStroke(
                width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, (float) between(0, 0.2));
    }

    private int drawCorner(Shape[] font) {
        int sum = chance(0.2) ? 0 : chance(0.3) ? 1 + random.nextInt(19) : 1 + random.nextInt(45);
        boolean fenced = chance(0.85);
        boolean top = fenced && (sum > 0 || chance(0.5));
        boolean left = fenced && (sum > 0 || chance(0.5));
        if (top) {
            drawFence(left ? inset : -0.2, inset, 1, inset);
        }
        if (left) {
            drawFence(inset, top ? inset : -0.2, inset, 1);
        }
        if (fenced && !top && !left && chance(0.4)) {
            drawFence(-0.2, inset, inset, inset);
            drawFence(inset, -0.2, inset, inset);
        }
        if (chance(0.3)) {
            drawNote(
                    font[1 + random.nextInt(9)],
                    0.5 + around(0.02),
                    between(0.48, 0.6),
                    between(0.35, 0.7),
                    between(0.5, 1.1));
        } else if (chance(0.15)) {
            double height = between(0.12, 0.2);
            IntStream.range(0, 3)
                    .filter(each -> chance(0.6))
                    .forEach(each -> drawNote(font[1 + each], 0.27 + 0.23 * each, between(0.42, 0.46), height, 0.7));
        }
        Path2D number = number(sum, font, between(0.02, 0.16), between(0.015, 0.16), between(0.13, 0.29));
        if (sum > 0 && chance(0.85)) {
            Rectangle2D box = number.getBounds2D();
            double rim = between(0.005, 0.05);
            double from = chance(0.6) ? 0.2 : rim;
            fill(
                    new Rectangle2D.Double(
                            box.getX() - from,
                            box.getY() - from,
                            box.getWidth() + from + rim,
                            box.getHeight() + from + rim),
                    0);
        }
        drawGridLine(-1, 0, 1, 0);
        drawGridLine(0, -1, 0, 1);
        double ink = between(0.45, 1.15);
        fill(number, ink);
        if (chance(0.2)) {
            stroke(number, between(0.004, 0.014), ink);
        }
        return sum;
    }

    /** The edge runs down the middle. One that runs across is shown with rows and columns swapped, and so is its print. */
    private int drawEdge(Shape[] font) {
        int answer = chance(0.2) ? Model.MARKED : chance(0.5) ? Model.FENCED : Model.OPEN;
        if (chance(0.25)) {
            fill(new Rectangle2D.Double(chance(0.5) ? 0 : -1, -1, 1, 2), between(-0.25, 0.35));
        }
        boolean across = chance(0.5);
        for (int side = -1; side <= 1; side += 2) {
            if (answer == Model.FENCED) {
                drawFence(side * inset, -1, side * inset, 1);
            } else if (side > 0 && chance(0.06)) {
                // The frame of a selected cell, or the rim of a tile.
                double at = (chance(0.5) ? 1 : -1) * between(0.01, 0.06);
                stroke(new Line2D.Double(at, -1, at, 1), between(0.02, 0.06), between(0.3, 1));
            }
            drawContent(font, side, across, answer == Model.FENCED);
        }
        drawGridLine(0, -1, 0, 1);
        if (answer == Model.MARKED) {
            drawMark();
        }
        return answer;
    }

    /** What the cell on one side holds: a digit or notes, and below a fence perhaps a sum. */
    private void drawContent(Shape[] font, int side, boolean across, boolean fenced) {
        AffineTransform before = pen.getTransform();
        pen.translate(side * 0.5, 0);
        if (across) {
            pen.transform(new AffineTransform(0, 1, 1, 0, 0, 0));
        }
        if (chance(0.4)) {
            drawNote(font[1 + random.nextInt(9)], around(0.03), around(0.03), between(0.4, 0.8), between(0.5, 1.1));
        } else if (chance(0.4)) {
            drawNotes(font);
        }
        if (across && side > 0 && fenced && chance(0.5)) {
            Path2D number = number(
                    1 + random.nextInt(45), font, between(-0.48, -0.36), between(-0.48, -0.36), between(0.14, 0.28));
            Rectangle2D box = number.getBounds2D();
            fill(new Rectangle2D.Double(-0.5, -0.5, box.getMaxX() + 0.53, box.getMaxY() + 0.52), 0);
            fill(number, between(0.5, 1.1));
        }
        pen.setTransform(before);
    }

    private void drawMark() {
        double size = between(0.16, 0.34);
        Shape disc = new Ellipse2D.Double(-size / 2, -size / 2, size, size);
        switch (random.nextInt(5)) {
            case 0 -> fill(disc, between(0.7, 1.1));
            case 1 -> {
                fill(disc, 0);
                stroke(disc, between(0.015, 0.035), between(0.6, 1.1));
            }
            case 2 -> {
                fill(disc, 0);
                pen.rotate(random.nextInt(4) * Math.PI / 2);
                double foot = chance(0.5) ? 0 : size / 3;
                stroke(new Line2D.Double(-size / 3, -size / 2.4, foot, size / 2.4), 0.03, 1);
                stroke(new Line2D.Double(size / 3, -size / 2.4, -foot, size / 2.4), 0.03, 1);
            }
            case 3 -> stroke(new Line2D.Double(-1, 0, 1, 0), between(0.02, 0.07), between(0.3, 1));
            default -> {
                stroke(new Line2D.Double(-1, 0, 1, 0), between(0.1, 0.36), between(0.13, 0.6));
                if (chance(0.6)) {
                    drawGridLine(0, -1, 0, 1);
                }
            }
        }
    }

    /** The number with its top left corner at a point; nothing for 0. */
    private Path2D number(int value, Shape[] font, double x, double y, double height) {
        Path2D number = new Path2D.Double();
        double width = height * between(0.82, 1.12);
        double gap = height * between(0.03, 0.2);
        double left = x;
        for (char figure : (value == 0 ? "" : Integer.toString(value)).toCharArray()) {
            Shape glyph = font[figure - '0'];
            double own = glyph.getBounds2D().getWidth() * width;
            double room = figure == '1' && chance(0.6) ? Math.max(own, 0.6 * width) : own;
            number.append(
                    new AffineTransform(width, 0, 0, height, left + room / 2, y + height / 2)
                            .createTransformedShape(glyph),
                    false);
            left += room + gap;
        }
        return number;
    }

    private void drawFence(double x, double y, double toX, double toY) {
        fill(fence.createStrokedShape(new Line2D.Double(x, y, toX, toY)), fenceInk);
    }

    private void drawGridLine(double x, double y, double toX, double toY) {
        boolean thick = chance(0.35);
        stroke(
                new Line2D.Double(x, y, toX, toY),
                thick ? between(0.035, 0.1) : between(0.01, 0.035),
                thick ? between(0.6, 1.15) : between(0.05, 1.1));
    }
}
