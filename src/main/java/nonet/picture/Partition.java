package nonet.picture;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;

/** Cells in groups, which are joined across one edge after another, the likeliest first. */
final class Partition {
    private final Map<Cell, CellSet> groups = new HashMap<>();

    /**
     * @param wall how much there is between two cells
     * @param mayJoin is asked about the cells that two groups would have together, and the edge that joins them
     */
    Partition(Layout layout, ToDoubleFunction<List<Cell>> wall, BiPredicate<CellSet, List<Cell>> mayJoin) {
        layout.cells().forEach(cell -> groups.put(cell, CellSet.of(cell)));
        for (List<Cell> edge :
                layout.edges().stream().sorted(Comparator.comparingDouble(wall)).toList()) {
            CellSet joined = groupOf(edge.get(0)).union(groupOf(edge.get(1)));
            if (mayJoin.test(joined, edge)) {
                joined.forEach(cell -> groups.put(cell, joined));
            }
        }
    }

    List<CellSet> groups() {
        return groups.values().stream()
                .distinct()
                .sorted(Comparator.comparing(CellSet::first))
                .toList();
    }

    boolean parts(List<Cell> edge) {
        return !groupOf(edge.get(0)).contains(edge.get(1));
    }

    private CellSet groupOf(Cell cell) {
        return Objects.requireNonNull(groups.get(cell));
    }
}
