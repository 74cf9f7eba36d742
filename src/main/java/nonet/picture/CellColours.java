package nonet.picture;

import java.util.Arrays;
import nonet.engine.cell.Cell;

/**
 * The colours of a cell's paper and of the core of its digit's strokes.
 *
 * @param strokeWidth in pixels: twice the ink's area over the length of its outline
 */
record CellColours(Colour paper, Colour ink, boolean lightOnDark, double strokeWidth) {
    private static final int RIM = 11;
    private static final int INNER = Board.SIDE - 2 * RIM;

    static CellColours of(Board board, Cell cell) {
        // Each pixel's grey level above its place, so that sorting the numbers sorts the places by their level.
        int[] pixels = new int[INNER * INNER];
        for (int index = 0; index < pixels.length; index++) {
            int x = cell.column() * Board.SIDE + RIM + index % INNER;
            int y = cell.row() * Board.SIDE + RIM + index / INNER;
            pixels[index] = board.grey().unsafe_get(x, y) << 20 | board.grey().getIndex(x, y);
        }
        Arrays.sort(pixels);
        int core = pixels.length / 30;
        int middle = pixels.length / 2;
        boolean light = (pixels[pixels.length - core] >> 20) + (pixels[core] >> 20) > 2 * (pixels[middle] >> 20);
        return new CellColours(
                mean(board, pixels, middle + (light ? -5 : 3) * core, 2 * core),
                mean(board, pixels, light ? pixels.length - core : 0, core),
                light,
                strokeWidth(
                        board, cell, pixels[middle] >> 20, pixels[light ? pixels.length - core / 2 : core / 2] >> 20));
    }

    private static double strokeWidth(Board board, Cell cell, int paper, int ink) {
        double area = 0;
        double outline = 0;
        for (int y = cell.row() * Board.SIDE + RIM; y < (cell.row() + 1) * Board.SIDE - RIM; y++) {
            for (int x = cell.column() * Board.SIDE + RIM; x < (cell.column() + 1) * Board.SIDE - RIM; x++) {
                int level = board.grey().unsafe_get(x, y);
                area += Math.max(0, (level - paper) * Integer.signum(ink - paper));
                outline += Math.hypot(
                        board.grey().unsafe_get(x + 1, y) - level, board.grey().unsafe_get(x, y + 1) - level);
            }
        }
        return 2 * area / (outline + 1);
    }

    private static Colour mean(Board board, int[] pixels, int from, int count) {
        double red = 0;
        double green = 0;
        double blue = 0;
        for (int index = from; index < from + count; index++) {
            int at = pixels[index] & 0xFFFFF;
            red += board.colours().red().data[at] & 0xFF;
            green += board.colours().green().data[at] & 0xFF;
            blue += board.colours().blue().data[at] & 0xFF;
        }
        return new Colour(red / count, green / count, blue / count);
    }

    /** The share of the paper's light that the ink takes away. Tinted light and shadow leave it as it is. */
    private Colour absorbed() {
        Colour before = lightOnDark ? paper.negative() : paper;
        Colour after = lightOnDark ? ink.negative() : ink;
        return new Colour(
                share(before.red(), after.red()),
                share(before.green(), after.green()),
                share(before.blue(), after.blue()));
    }

    private static double share(double before, double after) {
        return Math.max(0, before - after) / (before + 8);
    }

    /** The ink's colour without its strength, which blur and thin strokes change: all 1 for black or grey. */
    Colour hue() {
        return absorbed().times(1 / Math.max(0.01, absorbed().most()));
    }

    /** Near 1 for black on white or white on black, and less for grey. */
    double strength() {
        return absorbed().most();
    }
}
