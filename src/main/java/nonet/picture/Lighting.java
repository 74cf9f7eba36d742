package nonet.picture;

import boofcv.alg.filter.misc.AverageDownSampleOps;
import boofcv.alg.interpolate.InterpolatePixelS;
import boofcv.alg.interpolate.impl.ImplBilinearPixel_U8;
import boofcv.struct.image.GrayU8;
import java.util.Comparator;
import java.util.Map;
import nonet.engine.cell.Cell;

/** Tells a photo from a screenshot, and takes the shadows and the tint out of a photo. */
final class Lighting {
    /** The light is measured on a copy of the board that is this many times smaller. */
    private static final int SHRINK = 4;

    /** On that copy, this far from a pixel there is always some paper: a quarter of a cell. */
    private static final int REACH = Board.SIDE / SHRINK / 4;

    private static final int WHITE = 235;

    private Lighting() {}

    /** In a photo, few cells have the same paper to within a level. */
    static boolean isScreenshot(Map<Cell, CellColours> looks) {
        return sharePaper(looks, 1);
    }

    /** Only a screen or a scanner gives many cells exactly the same paper. */
    static boolean isFlat(Map<Cell, CellColours> looks) {
        return sharePaper(looks, 0.25);
    }

    private static boolean sharePaper(Map<Cell, CellColours> looks, double levels) {
        return looks.values().stream()
                .anyMatch(one -> looks.values().stream()
                                .filter(other -> one.paper().distance(other.paper()) <= levels)
                                .count()
                        > looks.size() / 4);
    }

    static boolean hasDarkInk(Map<Cell, CellColours> looks) {
        return looks.values().stream()
                        .sorted(Comparator.comparingDouble(look -> -look.ink().distance(look.paper())))
                        .limit(2 * looks.size() / 9 - 1)
                        .filter(CellColours::lightOnDark)
                        .count()
                < 4 * looks.size() / 27;
    }

    /** A board with dark ink, as it would be on white paper in even light. */
    static Board evened(Board board) {
        Planes colours = board.colours();
        Planes even = new Planes(evened(colours.red()), evened(colours.green()), evened(colours.blue()));
        return new Board(even, even.grey());
    }

    private static GrayU8 evened(GrayU8 plane) {
        GrayU8 small = new GrayU8(plane.width / SHRINK, plane.height / SHRINK);
        AverageDownSampleOps.down(plane, SHRINK, small);
        // Spreading the light and then the dark closes over the digits, but leaves a shadow's edge where it was.
        GrayU8 paper = spread(spread(spread(spread(small, 1), 1), -1), -1);
        InterpolatePixelS<GrayU8> light = new ImplBilinearPixel_U8(paper);
        GrayU8 even = plane.createSameShape();
        float[] places = new float[plane.width];
        for (int index = 0; index < places.length; index++) {
            places[index] = Math.max(0, Math.min(paper.width - 1.01f, (index + 0.5f) / SHRINK - 0.5f));
        }
        for (int y = 0; y < plane.height; y++) {
            for (int x = 0; x < plane.width; x++) {
                float level = WHITE * (plane.unsafe_get(x, y) + 8) / (light.get_fast(places[x], places[y]) + 8);
                even.unsafe_set(x, y, Math.min(255, (int) level));
            }
        }
        return even;
    }

    /**
     * Gives each pixel the lightest level near it in its row, or with a sign of -1 the darkest. It swaps the square's rows and
     * columns, so that a second call does the other direction.
     */
    private static GrayU8 spread(GrayU8 image, int sign) {
        GrayU8 spread = image.createSameShape();
        for (int y = 0; y < image.height; y++) {
            for (int x = 0; x < image.width; x++) {
                int most = Integer.MIN_VALUE;
                for (int near = Math.max(0, x - REACH); near <= Math.min(image.width - 1, x + REACH); near++) {
                    most = Math.max(most, sign * image.unsafe_get(near, y));
                }
                spread.unsafe_set(y, x, sign * most);
            }
        }
        return spread;
    }
}
