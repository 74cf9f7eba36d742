package nonet.engine.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Sum;

/** Cuts a full grid, or part of one, into symmetric cages of two to five connected cells that repeat no digit. */
final class CageCutter {
    private static final int LARGEST = 5;

    /** A longer cage is a bare stripe. */
    private static final int LONGEST = 4;

    private static final int TRIES_PER_CELL = 6;
    private static final int TRIES_PER_CUT = 400;

    private final Grid full;
    private final Symmetry symmetry;
    private final CageStyle style;
    private final Chance chance;

    /** The cells that the symmetry leaves where they are. Their cages must be symmetric in themselves. */
    private final CellSet axis;

    private int tries;

    CageCutter(Grid full, Symmetry symmetry, CageStyle style, Chance chance) {
        this.full = full;
        this.symmetry = symmetry;
        this.style = style;
        this.chance = chance;
        this.axis = symmetry == Symmetry.NONE
                ? CellSet.NONE
                : CellSet.CLASSIC.filter(cell -> symmetry.image(cell).equals(cell));
    }

    /** Cages for the whole board, unless this try runs into too many dead ends. */
    Optional<List<CellSet>> cutAll() {
        return complete(List.of(), CellSet.CLASSIC);
    }

    /** Cuts afresh the cages that hold one of the cells or their mirror images, and keeps the other cages. */
    Optional<List<CellSet>> cutAgain(List<CellSet> cages, CellSet cells) {
        CellSet marked = CellSet.unionOf(copies(cells));
        List<CellSet> kept = new ArrayList<>();
        for (CellSet cage : cages) {
            if (!cage.intersects(marked)) {
                kept.add(cage);
            }
        }
        return complete(kept, CellSet.CLASSIC.minus(CellSet.unionOf(kept)));
    }

    private Optional<List<CellSet>> complete(List<CellSet> kept, CellSet free) {
        List<CellSet> cages = new ArrayList<>(kept);
        tries = 0;
        return cut(free, cages) ? Optional.of(cages) : Optional.empty();
    }

    /** Adds cages that cover the free cells, backing up at a dead end. */
    private boolean cut(CellSet free, List<CellSet> cages) {
        if (free.isEmpty()) {
            return true;
        }
        Cell start = mostEnclosed(free);
        int before = cages.size();
        for (int attempt = 0; attempt < TRIES_PER_CELL && ++tries <= TRIES_PER_CUT; attempt++) {
            List<CellSet> copies = choose(start, free);
            if (!copies.isEmpty()) {
                cages.addAll(copies);
                if (cut(free.minus(CellSet.unionOf(copies)), cages)) {
                    return true;
                }
                cages.subList(before, cages.size()).clear();
            }
        }
        return false;
    }

    /** The cell that has the fewest ways to be caged, and so should come first. */
    private Cell mostEnclosed(CellSet free) {
        Cell best = free.first();
        int fewest = Integer.MAX_VALUE;
        for (Cell cell : free.intersects(axis) ? free.intersect(axis) : free) {
            int exits = Touching.of(cell).intersect(free).size();
            if (exits < fewest) {
                best = cell;
                fewest = exits;
            }
        }
        return best;
    }

    /** A cage around the cell and its images, or nothing if no shape that was drawn will do. */
    private List<CellSet> choose(Cell start, CellSet free) {
        int size = style.drawSize(chance);
        List<CellSet> best = List.of();
        for (int choice = 0; choice < style.choices(); choice++) {
            List<CellSet> copies = copies(grow(start, size, free));
            if (areCages(copies)
                    && !strandsACell(copies.get(0), free.minus(CellSet.unionOf(copies)))
                    && (best.isEmpty() || cost(copies) < cost(best))) {
                best = copies;
            }
        }
        return best;
    }

    private int cost(List<CellSet> cages) {
        int cost = 0;
        for (CellSet cage : cages) {
            int combinations = Sum.combinations(cage.size(), full.digitsIn(cage).sum(), DigitSet.CLASSIC)
                    .size();
            cost += style.cost(
                    combinations, full.rules().boxOf(cage.first()).cells().containsAll(cage));
        }
        return cost;
    }

    /** A random shape around the cell. One that runs into its own image is joined with it. */
    private CellSet grow(Cell start, int size, CellSet free) {
        CellSet shape = CellSet.of(start);
        while (shape.size() < size && Touching.around(shape).intersects(free)) {
            shape = shape.with(chance.oneOf(Touching.around(shape).intersect(free)));
            List<CellSet> copies = copies(shape);
            CellSet all = CellSet.unionOf(copies);
            shape = all.size() < copies.size() * shape.size() ? all : shape;
        }
        return shape;
    }

    private boolean areCages(List<CellSet> copies) {
        for (CellSet copy : copies) {
            if (full.digitsIn(copy).size() < copy.size()) {
                return false;
            }
        }
        CellSet shape = copies.get(0);
        return shape.size() >= 2 && shape.size() <= LARGEST && Touching.length(shape) <= LONGEST;
    }

    private static boolean strandsACell(CellSet cage, CellSet free) {
        for (Cell cell : Touching.around(cage).intersect(free)) {
            if (!Touching.of(cell).intersects(free)) {
                return true;
            }
        }
        return false;
    }

    /** The shape, and then the different shapes to which the symmetry takes it. */
    private List<CellSet> copies(CellSet shape) {
        List<CellSet> copies = new ArrayList<>(4);
        CellSet copy = shape;
        do {
            copies.add(copy);
            CellSet image = CellSet.NONE;
            for (Cell cell : copy) {
                image = image.with(symmetry.image(cell));
            }
            copy = image;
        } while (!copy.equals(shape));
        return copies;
    }
}
