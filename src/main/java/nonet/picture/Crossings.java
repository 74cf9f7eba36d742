package nonet.picture;

import boofcv.struct.image.GrayU8;
import java.util.List;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;

/** Finds a pale or wide line that goes from cell to cell on a screen, where paper is even enough to show it. */
final class Crossings {
    /** So many pixels from an edge, its own line has ended and the notes have not begun. */
    private static final int BESIDE = 5;

    private static final int FROM_MIDDLE = 20;
    private static final double LEAST_STEP = 10;

    private Crossings() {}

    /** Whether, on both sides of the edge, its middle differs from the even paper near its ends. */
    static boolean isCrossed(GrayU8 board, List<Cell> edge) {
        return IntStream.of(-BESIDE - 1, BESIDE).allMatch(across -> {
            double before = level(board, edge, across, -FROM_MIDDLE);
            double after = level(board, edge, across, FROM_MIDDLE);
            return Math.abs(before - after) < LEAST_STEP / 3
                    && Math.abs(level(board, edge, across, 0) - before) > LEAST_STEP;
        });
    }

    private static double level(GrayU8 board, List<Cell> edge, int across, int along) {
        Cell second = edge.get(1);
        int x = second.column() * Board.SIDE;
        int y = second.row() * Board.SIDE;
        boolean upright = edge.get(0).row() == second.row();
        return Ranks.median(IntStream.rangeClosed(-2, 2)
                .map(step -> Board.SIDE / 2 + along + step)
                .mapToDouble(at -> upright ? board.get(x + across, y + at) : board.get(x + at, y + across)));
    }
}
