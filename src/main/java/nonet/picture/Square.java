package nonet.picture;

import boofcv.alg.filter.binary.BinaryImageOps;
import boofcv.alg.filter.binary.Contour;
import boofcv.struct.ConnectRule;
import boofcv.struct.image.GrayU8;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** A roughly square patch of paper, which may be a cell: its centre, and its sides as steps across and down. */
record Square(Point centre, Point across, Point down) {
    private static final int LEAST_SIDE = 9;

    /** The tiles among the regions of a mask, at the given times their size there. */
    static List<Square> in(GrayU8 paper, double scale) {
        List<Square> tiles = new ArrayList<>();
        for (Contour contour : BinaryImageOps.contour(paper, ConnectRule.FOUR, null)) {
            int length = contour.external.size();
            if (length >= 4 * LEAST_SIDE && length < 2 * Math.min(paper.width, paper.height)) {
                List<Point> outline = new ArrayList<>(length);
                contour.external.forEach(pixel -> outline.add(new Point(pixel.x + 0.5, pixel.y + 0.5)));
                fit(outline).ifPresent(tile -> tiles.add(tile.times(scale)));
            }
        }
        return tiles;
    }

    private static Optional<Square> fit(List<Point> outline) {
        Point start = outline.get(0);
        Point first = most(outline, point -> point.minus(start).length());
        Point third = most(outline, point -> point.minus(first).length());
        Point diagonal = third.minus(first);
        Point second = most(outline, point -> point.cross(diagonal));
        Point fourth = most(outline, point -> diagonal.cross(point));
        Point across = second.minus(first).towards(third.minus(fourth), 0.5);
        Point down = fourth.minus(first).towards(third.minus(second), 0.5);
        Square tile = new Square(first.towards(third, 0.5).towards(second.towards(fourth, 0.5), 0.5), across, down);
        double shorter = Math.min(across.length(), down.length());
        double longer = Math.max(across.length(), down.length());
        double skew = first.plus(third).minus(second).minus(fourth).length();
        // A digit that touches a line bites into the outline, and round corners make it bulge.
        double fullness = enclosed(outline) / tile.area();
        boolean square = shorter >= LEAST_SIDE
                && longer < 1.8 * shorter
                && skew < 0.3 * shorter
                && tile.area() > 0.8 * shorter * longer
                && fullness > 0.6
                && fullness < 1.35;
        return square ? Optional.of(tile) : Optional.empty();
    }

    private static Point most(List<Point> points, ToDoubleFunction<Point> measure) {
        Point best = points.get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (Point point : points) {
            double value = measure.applyAsDouble(point);
            if (value > most) {
                most = value;
                best = point;
            }
        }
        return best;
    }

    private static double enclosed(List<Point> outline) {
        double twice = 0;
        for (int index = 0; index < outline.size(); index++) {
            twice += outline.get(index).cross(outline.get((index + 1) % outline.size()));
        }
        return Math.abs(twice) / 2;
    }

    double area() {
        return across.cross(down);
    }

    /** This square, turned so that its side across runs most nearly in the direction. */
    Square facing(Point direction) {
        Square best = this;
        Square turned = this;
        for (int turn = 1; turn < 4; turn++) {
            turned = new Square(centre, turned.down, turned.across.times(-1));
            if (turned.across.dot(direction) / turned.across.length()
                    > best.across.dot(direction) / best.across.length()) {
                best = turned;
            }
        }
        return best;
    }

    private Square times(double scale) {
        return new Square(centre.times(scale), across.times(scale), down.times(scale));
    }
}
