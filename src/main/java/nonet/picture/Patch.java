package nonet.picture;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.OptionalInt;

/** One cell in grey, at the size that the digit model takes, with the levels of its paper and its ink. */
final class Patch {
    static final int SIDE = 32;

    /** A patch of a corner or an edge shows more closely: a cell is this many pixels wide. */
    static final int CLOSE_CELL = 56;

    /** The patch of a corner starts this many pixels before its cell. */
    static final int CORNER_LEAD = 2;

    /** The grid's lines lie within this many pixels of the edge. */
    private static final int RIM = 5;

    private final float[] pixels;
    private final float paper;
    private final float ink;

    Patch(float[] pixels) {
        this.pixels = pixels;
        int inner = SIDE - 2 * RIM;
        float[] middle = new float[inner * inner];
        for (int y = 0; y < inner; y++) {
            System.arraycopy(pixels, (y + RIM) * SIDE + RIM, middle, y * inner, inner);
        }
        Arrays.sort(middle);
        paper = middle[middle.length / 2];
        float darkest = middle[middle.length / 50];
        float lightest = middle[middle.length - 1 - middle.length / 50];
        ink = paper - darkest >= lightest - paper ? darkest : lightest;
    }

    float contrast() {
        return Math.abs(ink - paper);
    }

    boolean isLightOnDark() {
        return ink > paper;
    }

    /**
     * The pixels with paper at 0 and ink at 1, whichever of them is darker. Marks that are much fainter than the
     * board's usual digit stay faint, so that print from the back of the page does not become a digit.
     */
    float[] prepared(float usualContrast) {
        float scale = (isLightOnDark() ? 1 : -1) / Math.max(contrast(), usualContrast / 2);
        float[] prepared = new float[pixels.length];
        for (int index = 0; index < pixels.length; index++) {
            prepared[index] = Math.max(-1, Math.min(1.5f, (pixels[index] - paper) * scale));
        }
        return prepared;
    }

    /** As {@link #prepared}, for a corner or an edge, where the board's own ink sets the scale. It is negative for ink that is darker than the paper. */
    float[] preparedFor(float inkLessPaper) {
        float[] prepared = new float[pixels.length];
        for (int index = 0; index < pixels.length; index++) {
            prepared[index] = Math.max(-1, Math.min(1.5f, (pixels[index] - paper) / inkLessPaper));
        }
        return prepared;
    }

    /** The height in pixels of the ink, if that stands upright in the middle as a digit does. */
    OptionalInt digitHeight() {
        IntSummaryStatistics xs = new IntSummaryStatistics();
        IntSummaryStatistics ys = new IntSummaryStatistics();
        for (int y = RIM; y < SIDE - RIM; y++) {
            for (int x = RIM; x < SIDE - RIM; x++) {
                if ((pixels[y * SIDE + x] - paper) / (ink - paper) > 0.5) {
                    xs.accept(x);
                    ys.accept(y);
                }
            }
        }
        boolean central = Math.abs(xs.getAverage() - SIDE / 2.0) < 3 && Math.abs(ys.getAverage() - SIDE / 2.0) < 4;
        return central && xs.getMax() - xs.getMin() < ys.getMax() - ys.getMin()
                ? OptionalInt.of(ys.getMax() - ys.getMin() + 1)
                : OptionalInt.empty();
    }

    /** The patch without what is lighter than its paper, such as the outline of a black digit in a dark cell. */
    Patch darkPart() {
        float[] dark = new float[pixels.length];
        for (int index = 0; index < dark.length; index++) {
            dark[index] = 255 * Math.min(pixels[index], paper) / (paper + 1);
        }
        return new Patch(dark);
    }
}
