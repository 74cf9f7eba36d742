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

/** Draws a single by the placed digits that force it. */
final class SingleDrawing {
    private SingleDrawing() {}

    static Sketch naked(Cell cell, Candidates before) {
        Grid grid = before.grid();
        Sketch sketch = new Sketch(before).shade(cell.peers());
        for (int digit : grid.seenFrom(cell)) {
            sketch.frame(
                    CellSet.of(grid.cellsWith(digit).intersect(cell.peers()).first()));
        }
        return sketch;
    }

    static Sketch hidden(Candidate single, House house, Candidates before) {
        Grid grid = before.grid();
        CellSet open = house.cells().intersect(grid.cellsWith(0)).without(single.cell());
        // The crosses need the cells to themselves.
        Sketch sketch = new Sketch(before).shade(house.cells()).showCandidates(open, DigitSet.NONE);
        while (!open.isEmpty()) {
            Ray widest = widestRay(grid.cellsWith(single.digit()), open);
            sketch.add(widest).frame(CellSet.of(widest.from()));
            open = open.minus(widest.blocked());
        }
        return sketch;
    }

    private static Ray widestRay(CellSet sources, CellSet open) {
        return sources.toList().stream()
                .flatMap(source -> source.houses().stream()
                        .map(house -> new Ray(source, house.cells().intersect(open))))
                .max(Comparator.comparingInt(ray -> ray.blocked().size()))
                .orElseThrow();
    }
}
