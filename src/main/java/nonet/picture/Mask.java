package nonet.picture;

import boofcv.alg.filter.binary.BinaryImageOps;
import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.struct.image.GrayU8;

/** The ways to tell paper from lines, in the order in which they are tried. No one way suits every picture. */
enum Mask {
    /** Print and light themes, held roughly square. It finds the faintest lines. */
    DARK_LINES,
    /** A screenshot in any colours: paper is where nothing changes. */
    EDGES,
    /** Print at any angle. */
    DARK_MARKS,
    /** A photo of a dark screen, or a screenshot of one that JPEG has roughened. */
    LIGHT_LINES;

    /** An image that is 1 on paper and 0 on lines and digits. */
    GrayU8 paper(GrayU8 grey) {
        return switch (this) {
            case DARK_LINES -> withoutLines(grey);
            case EDGES -> withoutEdges(grey);
            case DARK_MARKS -> BinaryImageOps.erode8(withoutMarks(grey, 0.965f), 1, null);
            case LIGHT_LINES -> withoutLines(negative(grey));
        };
    }

    private static GrayU8 withoutLines(GrayU8 grey) {
        GrayU8 paper = withoutMarks(grey, 0.93f);
        // Smoothing along a line takes away the grain and leaves the line.
        clearValleys(BlurImageOps.mean(grey, null, 1, 5, null, null), 3, paper);
        clearValleys(BlurImageOps.mean(grey, null, 5, 1, null, null), 3 * grey.width, paper);
        return paper;
    }

    /** Clears the pixels that are darker than both of those that lie this far before and after them. */
    private static void clearValleys(GrayU8 smooth, int distance, GrayU8 paper) {
        for (int at = distance; at < smooth.data.length - distance; at++) {
            int sides = Math.min(smooth.data[at - distance] & 0xFF, smooth.data[at + distance] & 0xFF);
            if ((smooth.data[at] & 0xFF) < 0.99f * sides - 0.5f) {
                paper.data[at] = 0;
            }
        }
    }

    /** Paper is at least this share as bright as the paper around it, which holds in shadow too. */
    private static GrayU8 withoutMarks(GrayU8 grey, float share) {
        GrayU8 smooth = BlurImageOps.gaussian(grey, null, -1, 1, null);
        GrayU8 around = BlurImageOps.mean(grey, null, 7, null, null);
        // With the ink left in, a thick line would darken its surroundings and hide the thin lines that meet it.
        for (int at = 0; at < around.data.length; at++) {
            around.data[at] = (byte) Math.max(around.data[at] & 0xFF, smooth.data[at] & 0xFF);
        }
        GrayU8 paper = BlurImageOps.mean(around, null, 5, null, null);
        for (int at = 0; at < paper.data.length; at++) {
            paper.data[at] = (byte) ((smooth.data[at] & 0xFF) >= share * (paper.data[at] & 0xFF) ? 1 : 0);
        }
        return paper;
    }

    private static GrayU8 withoutEdges(GrayU8 grey) {
        GrayU8 paper = grey.createSameShape();
        for (int at = 0; at < grey.data.length - grey.width; at++) {
            int here = grey.data[at] & 0xFF;
            int change =
                    Math.abs(here - (grey.data[at + 1] & 0xFF)) + Math.abs(here - (grey.data[at + grey.width] & 0xFF));
            paper.data[at] = (byte) (change < 4 ? 1 : 0);
        }
        return paper;
    }

    private static GrayU8 negative(GrayU8 grey) {
        GrayU8 negative = grey.createSameShape();
        for (int at = 0; at < grey.data.length; at++) {
            negative.data[at] = (byte) ~grey.data[at];
        }
        return negative;
    }
}
