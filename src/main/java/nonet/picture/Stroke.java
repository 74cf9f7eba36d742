package nonet.picture;

import boofcv.struct.image.GrayU8;

/**
 * The piece of a grid line along one side of a cell, as measured in a straightened picture.
 *
 * @param strength how far it stands out from the paper at its weakest, in grey levels
 * @param offset how far it lies to the right of, or below, where it was expected, in cells
 * @param weight its width times its contrast, which tells a box's border from a cell's
 */
record Stroke(double strength, double offset, double weight) {
    static final Stroke NONE = new Stroke(0, 0, 0);

    /** The side of a cell in the pictures that are measured. */
    static final int SIDE = 32;

    private static final int SEARCH = 7;
    private static final int REACH = SEARCH + 5;
    private static final int PIECES = 4;
    private static final int PIECE = 6;

    /** Measures the line with this number from the left, beside this row of cells; or from the top, and column. */
    static Stroke measure(GrayU8 straight, boolean vertical, int line, int cell) {
        float[][] pieces = new float[PIECES][];
        float[] whole = new float[2 * REACH + 1];
        for (int piece = 0; piece < PIECES; piece++) {
            int start = cell * SIDE + (SIDE - PIECES * PIECE) / 2 + piece * PIECE;
            pieces[piece] = profile(straight, vertical, line * SIDE, REACH, start, PIECE);
            for (int index = 0; index < whole.length; index++) {
                whole[index] += pieces[piece][index] / PIECES;
            }
        }
        double strongest = 0;
        int best = REACH;
        for (int at = REACH - SEARCH; at <= REACH + SEARCH; at++) {
            // Digits and nearby text are not there all along the side, and are seldom as near as the line itself.
            double weakest = Double.MAX_VALUE;
            for (float[] piece : pieces) {
                weakest = Math.min(weakest, contrast(piece, at));
            }
            weakest *= 1 - 0.06 * Math.abs(at - REACH);
            if (weakest > strongest) {
                strongest = weakest;
                best = at;
            }
        }
        return new Stroke(strongest, (best - REACH + 0.5) / SIDE, weight(whole, best));
    }

    /** The grey levels across a line, from this far before it to this far after, averaged along a stretch of it. */
    static float[] profile(GrayU8 straight, boolean vertical, int line, int reach, int start, int length) {
        float[] profile = new float[2 * reach + 1];
        int last = (vertical ? straight.width : straight.height) - 1;
        for (int index = 0; index < profile.length; index++) {
            int across = Math.max(0, Math.min(last, line - reach + index));
            int sum = 0;
            for (int along = start; along < start + length; along++) {
                sum += vertical ? straight.unsafe_get(across, along) : straight.unsafe_get(along, across);
            }
            profile[index] = (float) sum / length;
        }
        return profile;
    }

    /** A thin line, a thick one, or just a change of shade from one cell to the next. */
    private static double contrast(float[] profile, int at) {
        double step = 0.3 * Math.abs(profile[at + 1] - profile[at - 1]);
        return Math.max(step, Math.max(ridge(profile, at, 2), ridge(profile, at, 4)));
    }

    /** By how much a place is darker, or lighter, than both of those at this distance. */
    static double ridge(float[] profile, int at, int distance) {
        return beyond(profile[at], profile[at - distance], profile[at + distance]);
    }

    static double beyond(double level, double one, double other) {
        return Math.max(0, Math.max(Math.min(one, other) - level, level - Math.max(one, other)));
    }

    private static double weight(float[] profile, int at) {
        double sum = 0;
        for (int index = at - 4; index <= at + 4; index++) {
            sum += beyond(profile[index], profile[at - 5], profile[at + 5]);
        }
        return sum;
    }
}
