package nonet.picture;

import boofcv.alg.filter.misc.AverageDownSampleOps;
import boofcv.struct.image.GrayU8;
import java.util.Arrays;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** Finds the cells of a photo that a finger or glare may hide: what covers a digit covers the lines around it too. */
final class OccludedCells {
    /** A stroke with less than this share of the usual strength is missing. */
    private static final double MISSING = 0.25;

    private OccludedCells() {}

    static CellSet cells(Board board) {
        GrayU8 small = new GrayU8(9 * Stroke.SIDE, 9 * Stroke.SIDE);
        AverageDownSampleOps.down(board.grey(), Board.SIDE / Stroke.SIDE, small);
        double[][] sides =
                Cell.CLASSIC.stream().map(cell -> innerSides(small, cell)).toArray(double[][]::new);
        double least = MISSING * Ranks.at(0.35, Arrays.stream(sides).flatMapToDouble(Arrays::stream));
        return CellSet.CLASSIC.filter(cell -> {
            long missing = Arrays.stream(sides[cell.index()])
                    .filter(strength -> strength < least)
                    .count();
            return missing >= Math.min(2, sides[cell.index()].length - 1);
        });
    }

    /** The strengths of the lines between a cell and its neighbours. */
    private static double[] innerSides(GrayU8 board, Cell cell) {
        return IntStream.range(0, 4)
                .filter(side -> line(cell, side) % 9 != 0)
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
