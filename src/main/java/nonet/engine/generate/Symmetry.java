package nonet.engine.generate;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.ids.Ids;

/** The ways in which the pattern of givens can repeat itself. */
public enum Symmetry {
    NONE,
    HALF_TURN,
    QUARTER_TURN,
    MIRROR,
    DIAGONAL;

    /** The name in files and on the command line, such as {@code half-turn}. */
    public String id() {
        return Ids.of(this);
    }

    /** The cell to which the symmetry takes this one. */
    public Cell image(Cell cell) {
        return switch (this) {
            case NONE -> cell;
            case HALF_TURN -> Cell.at(8 - cell.row(), 8 - cell.column());
            case QUARTER_TURN -> Cell.at(cell.column(), 8 - cell.row());
            case MIRROR -> Cell.at(cell.row(), 8 - cell.column());
            case DIAGONAL -> Cell.at(cell.column(), cell.row());
        };
    }

    /** Whether a symmetric pattern can have so many cells; quarter turns take them in fours, plus the centre. */
    public boolean allows(int givens) {
        return this != QUARTER_TURN || givens % 4 < 2;
    }

    /** The groups of cells that are given or blank together. */
    List<CellSet> orbits() {
        List<CellSet> orbits = new ArrayList<>();
        for (Cell cell : Cell.ALL) {
            CellSet orbit = CellSet.of(cell);
            for (Cell next = image(cell); !orbit.contains(next); next = image(next)) {
                orbit = orbit.with(next);
            }
            if (orbit.first().equals(cell)) {
                orbits.add(orbit);
            }
        }
        return orbits;
    }
}
