package nonet.picture;

import boofcv.alg.filter.misc.AverageDownSampleOps;
import boofcv.struct.image.GrayU8;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** Finds the cells of a photo that a finger or glare may hide: what covers a digit covers the lines around it too. */
final class OccludedCells {
    /** A stroke with less than this share of the usual strength is missing. */
    private static final double MISSING = 0.25;

    private OccludedCells() {}

    static CellSet cells(Board board) {
        GrayU8 small = new GrayU8(board.size() * Stroke.SIDE, board.size() * Stroke.SIDE);
        AverageDownSampleOps.down(board.grey(), Board.SIDE / Stroke.SIDE, small);
        List<Cell> cells = board.cells().toList();
        double[][] sides = cells.stream().map(cell -> innerSides(small, cell)).toArray(double[][]::new);
        double least = MISSING * Ranks.at(0.35, Arrays.stream(sides).flatMapToDouble(Arrays::stream));
        return board.cells().filter(cell -> {
            long missing = Arrays.stream(sides[cells.indexOf(cell)])
                    .filter(strength -> strength < least)
                    .count();
            return missing >= Math.min(2, sides[cells.indexOf(cell)].length - 1);
        });
    }

    /** The strengths of the lines between a cell and its neighbours. */
    private static double[] innerSides(GrayU8 board, Cell cell) {
        return IntStream.range(0, 4)
                .filter(side -> line(cell, side) % (board.width / Stroke.SIDE) != 0)
                .mapToDouble(
                        side -> Stroke.measure(board, side < 2, line(cell, side), side < 2 ? cell.row() : cell.column())
                                .strength())
                .toArray();
    }

    /** The sides are left, right, top and bottom. */
    private static int line(Cell cell, int side) {
        return (side < 2 ? cell.column() : cell.row()) + side % 2;
    }
}
