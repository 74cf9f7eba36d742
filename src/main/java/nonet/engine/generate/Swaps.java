package nonet.engine.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;

/**
 * The groups of cells in a full grid in which two digits can change places, such as the corners of a rectangle. They
 * are the usual reason for a Killer's second solution, and are far quicker to look for than that.
 */
final class Swaps {
    private final List<CellSet> groups = new ArrayList<>();

    Swaps(Grid full) {
        List<CellSet> places = new ArrayList<>();
        for (int digit = 1; digit <= full.rules().size(); digit++) {
            CellSet own = full.cellsWith(digit);
            for (CellSet other : places) {
                addGroups(full, own.union(other));
            }
            places.add(own);
        }
    }

    /** A group whose swap would change no sum, since each cage has both of its digits or neither. */
    Optional<CellSet> unseenBy(List<CellSet> cages) {
        for (CellSet group : groups) {
            if (!changesASum(group, cages)) {
                return Optional.of(group);
            }
        }
        return Optional.empty();
    }

    /** When a cell changes, so must those that see it. */
    private void addGroups(Grid full, CellSet twoDigits) {
        CellSet left = twoDigits;
        while (!left.isEmpty()) {
            CellSet group = CellSet.NONE;
            for (CellSet fresh = CellSet.of(left.first()); !fresh.isEmpty(); ) {
                Cell cell = fresh.first();
                group = group.with(cell);
                fresh = fresh.union(full.rules().peers(cell).intersect(left)).minus(group);
            }
            groups.add(group);
            left = left.minus(group);
        }
    }

    private static boolean changesASum(CellSet group, List<CellSet> cages) {
        for (CellSet cage : cages) {
            if (cage.intersects(group) && cage.intersect(group).size() == 1) {
                return true;
            }
        }
        return false;
    }
}
