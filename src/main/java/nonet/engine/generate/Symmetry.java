package nonet.engine.generate;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** The ways in which the pattern of givens can repeat itself. */
public enum Symmetry {
    NONE,
    HALF_TURN,
    QUARTER_TURN,
    MIRROR,
    DIAGONAL;

    /** The cell to which the symmetry takes this one, on a board of nine rows. */
    public Cell image(Cell cell) {
        return image(cell, 9);
    }

    /**
     * Whether a symmetric pattern on a board of so many rows can have so many cells. Turns take cells in twos or fours, and a mirror in twos;
     * an odd size adds the centre, and for a mirror the middle column.
     */
    public boolean allows(int givens, int size) {
        int spare = size % 2;
        return switch (this) {
            case NONE, DIAGONAL -> true;
            case HALF_TURN, MIRROR -> givens % 2 <= spare;
            case QUARTER_TURN -> givens % 4 <= spare;
        };
    }

    Cell image(Cell cell, int size) {
        int last = size - 1;
        return switch (this) {
            case NONE -> cell;
            case HALF_TURN -> Cell.at(last - cell.row(), last - cell.column());
            case QUARTER_TURN -> Cell.at(cell.column(), last - cell.row());
            case MIRROR -> Cell.at(cell.row(), last - cell.column());
            case DIAGONAL -> Cell.at(cell.column(), cell.row());
        };
    }

    /** The groups of cells that are given or blank together, on a board of so many rows. */
    List<CellSet> orbits(int size) {
        List<CellSet> orbits = new ArrayList<>();
        for (int index = 0; index < size * size; index++) {
            Cell cell = Cell.at(index / size, index % size);
            CellSet orbit = CellSet.of(cell);
            for (Cell next = image(cell, size); !orbit.contains(next); next = image(next, size)) {
                orbit = orbit.with(next);
            }
            if (orbit.first().equals(cell)) {
                orbits.add(orbit);
            }
        }
        return orbits;
    }
}
