package nonet.picture;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Random;
import nonet.engine.generate.Example;

/** Draws cells of a photo for the model of handwriting: digits from the strokes of a pen, printed ones, and pencilled candidates. */
final class HandExamples extends Examples {
    /**
     * The usual ways to write each digit from 1. A stroke is a spline through points xy, where x goes from 0 to 6 and y from 0 to 9.
     * A point that comes twice is a corner, and a bar lifts the pen.
     */
    private static final List<String> STROKES = List.of(
            "30 39,30 34 39,12 30 30 39,12 30 30 39|19 59,21 30 30 39|19 68,04 40 40 39,40 29",
            "02 10 50 62 44 09 09 69,12 20 50 53 28 09 07 27 49 68,01 30 60 54 19 19 68,11 40 52 26 09 28 69,00 60 60 09 09 69",
            "01 30 60 53 24 24 64 68 39 08,00 50 50 24 24 64 68 39 08,11 40 52 34 34 65 58 19,10 50 52 24 55 58 29 08",
            "20 06 06 66|43 49,40 06 06 66|40 49,10 05 15 65|50 59,30 05 16 65|42 39,10 14 05 05 65|41 49,20 04 06 36 65|43 49",
            "60 10 10 04 04 43 66 49 08,10 04 04 53 67 39 08|10 60,50 10 03 44 66 49 08,11 14 14 54 67 49 18|11 60,60 20 11 14 14 55 58 29 08",
            "50 20 04 08 39 68 55 25 06,40 13 07 29 58 55 25 17,51 30 03 07 29 68 64 24 06,30 05 09 59 65 25 18",
            "00 60 60 29,00 60 60 29|15 55,02 00 00 60 60 39,00 31 60 60 44 39,01 60 60 35 29,00 50 61 39|25 64",
            "51 30 01 13 56 58 29 07 15 53 51,30 11 13 34 53 51 30|34 06 08 39 68 66 34,50 20 12 45 68 39 08 25 60,40 10 13 55 59 19 16 43 51 30",
            "51 30 01 04 35 53 50 50 59,61 30 02 14 44 61 61 56 39 18,51 20 02 24 52 51 51 39,50 10 03 35 62 60 60 65 49,41 20 02 14 53 51 51 57 39 08");

    HandExamples(Typefaces typefaces, Random random) {
        super(typefaces, random);
    }

    @Override
    Example next() {
        double blur = between(0.45, 1.7);
        int answer = chance(0.17) ? 0 : chance(0.3) ? Model.PRINTED : 1 + random.nextInt(9);
        Shape[] font = typefaces.any(random, false);
        drawCell(true, font);
        if (chance(0.15)) {
            // What was rubbed out, or sticks in from the next cell.
            boolean rubbed = chance(0.5);
            write(
                    1 + random.nextInt(9),
                    around(0.1),
                    rubbed ? around(0.1) : chance(0.5) ? 0.78 : -0.78,
                    between(0.4, 0.8),
                    rubbed ? between(0.04, 0.16) : between(0.4, 0.9));
        }
        if (answer == Model.PRINTED) {
            drawDigit(font, 1 + random.nextInt(9), true, blur);
        } else if (answer != 0) {
            write(answer, around(0.06), around(0.05), between(0.48, 0.9), between(0.4, 1));
        } else if (chance(0.65)) {
            pencilCandidates();
        }
        return finish(answer, true, blur);
    }

    private void pencilCandidates() {
        int count = 1 + random.nextInt(chance(0.7) ? 2 : 4);
        double height = between(0.18, count > 2 ? 0.3 : 0.42);
        double y = chance(0.75) ? -between(0.14, 0.5 - height / 2) : count > 1 ? around(0.12) : between(0.18, 0.3);
        double x = count == 1 && chance(0.7) ? -between(0.15, 0.32) : around(0.08) - (count - 1) * height * 0.38;
        double ink = between(0.4, 1.1);
        for (int index = 0; index < count; index++) {
            write(1 + random.nextInt(9), x + index * height * 0.76, y + around(0.015), height, ink);
        }
    }

    private void write(int digit, double x, double y, double height, double ink) {
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        place.rotate(around(0.09));
        place.shear(around(0.13) - 0.06, 0);
        place.scale(height * between(0.7, 1.35), height);
        if (chance(0.08)) {
            fill(place.createTransformedShape(typefaces.any(random, true)[digit]), ink);
            return;
        }
        String[] ways = STROKES.get(digit - 1).split(",", -1);
        String way = ways[random.nextInt(ways.length)];
        float width = (float) between(0.028, 0.085);
        long shake = random.nextLong();
        // A second, fainter pass is the uneven grain of a pencil, or a digit that was gone over.
        for (int pass = chance(0.3) ? 0 : 1; pass < 2; pass++) {
            place.translate(pass == 0 ? 0 : around(0.012), pass == 0 ? 0 : around(0.012));
            for (String stroke : way.split("\\|", -1)) {
                Shape line = place.createTransformedShape(spline(stroke.split(" ", -1), shake));
                fill(
                        new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND).createStrokedShape(line),
                        ink * (pass == 0 ? 0.55 : between(0.8, 1.05)));
            }
        }
    }

    /** Each point strays by an amount that depends on itself and the shake, so that corners stay corners. */
    private static Path2D spline(String[] points, long shake) {
        Path2D path = new Path2D.Double();
        double lastX = 0;
        double lastY = 0;
        for (int index = 0; index < points.length; index++) {
            Random stray = new Random(shake + 7919L * 104_729 * points[index].hashCode());
            stray.nextLong();
            double x = (points[index].charAt(0) - '3') / 9.0 + 0.055 * stray.nextGaussian();
            double y = (points[index].charAt(1) - '0' - 4.5) / 9.0 + 0.05 * stray.nextGaussian();
            if (index == 0) {
                path.moveTo(x, y);
            } else {
                path.quadTo(lastX, lastY, (lastX + x) / 2, (lastY + y) / 2);
            }
            lastX = x;
            lastY = y;
        }
        path.lineTo(lastX, lastY);
        return path;
    }
}
