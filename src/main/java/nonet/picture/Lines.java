package nonet.picture;

import boofcv.struct.image.GrayU8;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The lines of a mesh that run one way, stroke by stroke: either all the vertical ones or all the horizontal. */
final class Lines {
    /** A run of cells: the number of the first, and how many. Its borders are the lines {@code from} and {@code to}. */
    record Span(int from, int length) {
        int to() {
            return from + length;
        }

        IntStream cells() {
            return IntStream.range(from, to());
        }

        IntStream innerLines() {
            return IntStream.range(from + 1, to());
        }
    }

    private final Stroke[][] strokes;

    /** For each line, the sums of how surely its first strokes are there, each from 0 to 1. */
    private final double[][] sums;

    /** The two spans give the part of the mesh that is known to be ruled, which shows what a line looks like. */
    Lines(GrayU8 picture, Mesh mesh, GrayU8 straight, boolean vertical, Span knownAcross, Span knownAlong) {
        strokes = new Stroke[(vertical ? mesh.columns() : mesh.rows()) + 1][vertical ? mesh.rows() : mesh.columns()];
        for (int line = 0; line < strokes.length; line++) {
            for (int cell = 0; cell < strokes[line].length; cell++) {
                boolean inside =
                        vertical ? mesh.isInside(picture, line, cell + 0.5) : mesh.isInside(picture, cell + 0.5, line);
                strokes[line][cell] = inside ? Stroke.measure(straight, vertical, line, cell) : Stroke.NONE;
            }
        }
        double usual = Ranks.at(
                0.35,
                knownAcross
                        .innerLines()
                        .boxed()
                        .flatMapToDouble(
                                line -> knownAlong.cells().mapToDouble(cell -> strokes[line][cell].strength())));
        sums = new double[strokes.length][strokes[0].length + 1];
        for (int line = 0; line < strokes.length; line++) {
            for (int cell = 0; cell < strokes[line].length; cell++) {
                double sure = Math.min(1, strokes[line][cell].strength() / Math.max(1.5, 0.55 * usual));
                sums[line][cell + 1] = sums[line][cell] + sure;
            }
        }
    }

    /** How much of a line is there beside these cells, from 0 to 1. */
    double presence(int line, Span along) {
        return (sums[line][along.to()] - sums[line][along.from()]) / along.length();
    }

    /** A point for each stroke that is there, less one for each that is not. A grid may lack its outer border. */
    double score(Span across, Span along) {
        double score = 0;
        for (int line = across.from(); line <= across.to(); line++) {
            double points = 2 * presence(line, along) - 1;
            score += line == across.from() || line == across.to() ? Math.max(0, points) / 2 : points;
        }
        return score * along.length();
    }

    /** Whether every inner line is mostly there, and most of them pass each of the cells. */
    boolean areWhole(Span across, Span along) {
        return across.innerLines().allMatch(line -> presence(line, along) > 0.5)
                && along.cells()
                        .allMatch(cell -> across.innerLines()
                                        .mapToDouble(line -> presence(line, new Span(cell, 1)))
                                        .sum()
                                > 0.5 * (across.length() - 1));
    }

    /** Whether the two inner borders of the boxes are there, and one of them at least beside each cell. */
    boolean haveBoxBorders(Span across, Span along) {
        int first = across.from() + 3;
        int second = across.from() + 6;
        return Math.min(presence(first, along), presence(second, along)) > 0.75
                && along.cells()
                        .allMatch(
                                cell -> presence(first, new Span(cell, 1)) + presence(second, new Span(cell, 1)) > 0.9);
    }

    /** How clearly the lines after every so many cells outweigh the others, from -1 to 1. */
    double boxes(int period, Span across, Span along) {
        double[] weights = across.innerLines()
                .mapToDouble(line -> 1 + Ranks.median(along.cells().mapToDouble(cell -> strokes[line][cell].weight())))
                .toArray();
        double borders = Double.MAX_VALUE;
        double others = 0;
        for (int index = 0; index < weights.length; index++) {
            if ((index + 1) % period == 0) {
                borders = Math.min(borders, weights[index]);
            } else {
                others = Math.max(others, weights[index]);
            }
        }
        return Math.max(-1, Math.min(1, 2 * Math.log(borders / others)));
    }

    /** How far a line lies from the mesh at a corner, going by the strokes near that corner. */
    double offset(int line, int corner, Span along) {
        double[] near = IntStream.range(Math.max(along.from(), corner - 2), Math.min(along.to(), corner + 2))
                .filter(cell -> presence(line, new Span(cell, 1)) > 0.7)
                .mapToDouble(cell -> strokes[line][cell].offset())
                .toArray();
        return near.length < 2 ? 0 : Ranks.median(Arrays.stream(near));
    }
}
