package nonet.picture;

import java.util.Arrays;

/** One cell in grey, at the size that the digit model takes, with the levels of its paper and its ink. */
final class Patch {
    static final int SIDE = 32;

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
}
