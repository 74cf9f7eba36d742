package nonet.render;

import java.util.Comparator;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.render.Overlay.Ray;

/** Draws why a single is forced: by the placed digits that it sees, and by candidates that were ruled out earlier. */
final class SingleDrawing {
    private SingleDrawing() {}

    static Sketch naked(Cell cell, Candidates before) {
        Grid grid = before.grid();
        Sketch sketch = new Sketch(before).shade(cell.peers());
        for (int digit : grid.seenFrom(cell)) {
            sketch.frame(
                    CellSet.of(grid.cellsWith(digit).intersect(cell.peers()).first()));
        }
        for (int digit : DigitSet.ALL.minus(grid.seenFrom(cell)).minus(before.get(cell))) {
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
            Ray widest = widestRay(grid.cellsWith(single.digit()), blocked);
            sketch.add(widest).frame(CellSet.of(widest.from()));
            blocked = blocked.minus(widest.blocked());
        }
        return sketch;
    }

    private static Ray widestRay(CellSet sources, CellSet targets) {
        return sources.toList().stream()
                .flatMap(source -> source.houses().stream()
                        .map(house -> new Ray(source, house.cells().intersect(targets))))
                .max(Comparator.comparingInt(ray -> ray.blocked().size()))
                .orElseThrow();
    }
}
