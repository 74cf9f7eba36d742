package nonet.engine.generate;

import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;

/** Fills a grid cell by cell, trying the digits in shuffled order and backing up at a dead end. */
final class GridFiller {
    /** A full grid, and how many candidates were tested on the way to it. */
    record Filled(Grid grid, int iterations) {}

    private final Chance chance;
    private final Watcher watcher;
    private final int[] digits = new int[Cell.CLASSIC_COUNT];
    private final int[] rows = new int[9];
    private final int[] columns = new int[9];
    private final int[] boxes = new int[9];
    private int iterations;

    private GridFiller(Chance chance, Watcher watcher) {
        this.chance = chance;
        this.watcher = watcher;
    }

    static Filled fill(Chance chance, Watcher watcher) {
        GridFiller filler = new GridFiller(chance, watcher);
        filler.fillFrom(0);
        return new Filled(Grid.of(filler.digits), filler.iterations);
    }

    private boolean fillFrom(int index) {
        if (index == Cell.CLASSIC_COUNT) {
            return true;
        }
        Cell cell = Cell.of(index);
        int taken = rows[cell.row()] | columns[cell.column()] | boxes[box(cell)];
        for (int candidate : chance.permutation(9)) {
            iterations++;
            boolean fits = (taken >> candidate & 1) == 0;
            watcher.tested(cell, candidate + 1, fits);
            if (fits) {
                digits[index] = candidate + 1;
                toggle(cell, candidate);
                if (fillFrom(index + 1)) {
                    return true;
                }
                toggle(cell, candidate);
            }
        }
        watcher.deadEnd(cell);
        return false;
    }

    private void toggle(Cell cell, int candidate) {
        rows[cell.row()] ^= 1 << candidate;
        columns[cell.column()] ^= 1 << candidate;
        boxes[box(cell)] ^= 1 << candidate;
    }

    private static int box(Cell cell) {
        return cell.row() / 3 * 3 + cell.column() / 3;
    }
}
