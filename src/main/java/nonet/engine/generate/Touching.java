package nonet.engine.generate;

import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;

/** The geometry of the regions and cages that are cut on a board of nine rows. Cells touch when they share an edge. */
final class Touching {
    private static final CellSet[] TOUCHING = Cell.CLASSIC.stream()
            .map(Layout.boxes(9)::beside)
            .map(CellSet::copyOf)
            .toArray(CellSet[]::new);

    private Touching() {}

    static CellSet of(Cell cell) {
        return TOUCHING[cell.index()];
    }

    /** The cells outside the shape that touch it. */
    static CellSet around(CellSet shape) {
        CellSet around = CellSet.NONE;
        for (Cell cell : shape) {
            around = around.union(of(cell));
        }
        return around.minus(shape);
    }

    static boolean isConnected(CellSet shape) {
        CellSet left = shape;
        for (CellSet reached = CellSet.of(shape.first());
                !reached.isEmpty();
                reached = around(reached).intersect(left)) {
            left = left.minus(reached);
        }
        return left.isEmpty();
    }

    /** The pairs of cells that touch. The more a shape has for its size, the more compact it is. */
    static int joints(CellSet shape) {
        int ends = 0;
        for (Cell cell : shape) {
            ends += of(cell).intersect(shape).size();
        }
        return ends / 2;
    }

    /** The height or the width of a connected shape, whichever is greater. */
    static int length(CellSet shape) {
        int rows = 0;
        int columns = 0;
        for (Cell cell : shape) {
            rows |= 1 << cell.row();
            columns |= 1 << cell.column();
        }
        return Math.max(Integer.bitCount(rows), Integer.bitCount(columns));
    }
}
