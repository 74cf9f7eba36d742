package nonet.render;

import java.util.Comparator;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.render.Overlay.Ray;

/** Draws why a single is forced: by the placed digits that it sees, and by candidates that were ruled out earlier. */
final class SingleDrawing {
    /** A placed digit, and a house or cage through which it keeps itself out of some cells. */
    private record Block(House house, Ray ray) {}

    private SingleDrawing() {}

    static Sketch naked(Cell cell, Candidates before) {
        Grid grid = before.grid();
        CellSet peers = grid.rules().peers(cell);
        Sketch sketch = new Sketch(before).shade(peers);
        for (int digit : grid.seenFrom(cell)) {
            sketch.frame(CellSet.of(grid.cellsWith(digit).intersect(peers).first()));
        }
        for (int digit : grid.unseenFrom(cell).minus(before.get(cell))) {
            sketch.cross(CellSet.of(cell), digit).showCandidates(CellSet.of(cell));
        }
        return sketch;
    }

    static Sketch hidden(Candidate single, House house, Candidates before) {
        Grid grid = before.grid();
        CellSet others = house.cells().intersect(grid.cellsWith(0)).without(single.cell());
        CellSet blocked = others.filter(cell -> grid.seenFrom(cell).contains(single.digit()));
        Sketch sketch = new Sketch(before)
                .shade(house.cells())
                .cross(others, single.digit())
                .showCandidates(others.minus(blocked));
        while (!blocked.isEmpty()) {
            Block widest = widestBlock(grid, single.digit(), blocked);
            sketch.add(widest.ray).frame(CellSet.of(widest.ray.from()));
            if (!widest.house.isBasic() && !widest.house.isLine()) {
                sketch.outline(List.of(widest.house));
            }
            blocked = blocked.minus(widest.ray.blocked());
        }
        return sketch;
    }

    /** The houses of clues are called on only for the cells that nothing else blocks, as in the words. */
    private static Block widestBlock(Grid grid, int digit, CellSet targets) {
        return grid.cellsWith(digit).toList().stream()
                .flatMap(source -> grid.rules().groupsOf(source).stream()
                        .map(house ->
                                new Block(house, new Ray(source, house.cells().intersect(targets)))))
                .filter(block -> !block.ray.blocked().isEmpty())
                .max(Comparator.<Block, Boolean>comparing(block -> block.house.isBasic())
                        .thenComparingInt(block -> block.ray.blocked().size()))
                .orElseThrow();
    }
}
