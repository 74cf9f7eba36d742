package nonet.engine.solve;

import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;

/** Some cells, in the two forms that the search's inner loops need: their indexes, and two words of bits. */
final class Group {
    final int[] cells;
    final long low;
    final long high;

    Group(CellSet set) {
        cells = new int[set.size()];
        int next = 0;
        long lowBits = 0;
        long highBits = 0;
        for (Cell cell : set) {
            cells[next++] = cell.index();
            lowBits |= Possibilities.lowBit(cell.index());
            highBits |= Possibilities.highBit(cell.index());
        }
        low = lowBits;
        high = highBits;
    }
}
