package nonet.engine.generate;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Rating;
import nonet.engine.solve.Solver;

/** Removes givens, in random order, for as long as exactly one solution remains. */
final class Digger {
    private final Solver solver;
    private final List<CellSet> orbits;
    private final Chance chance;

    Digger(Solver solver, List<CellSet> orbits, Chance chance) {
        this.solver = solver;
        this.orbits = orbits;
        this.chance = chance;
    }

    /** Digs into a full grid, leaving no fewer than so many givens. */
    Grid dig(Grid solution, int fewest, Watcher watcher) {
        return dig(solution, fewest, (fewer, orbit) -> {
            boolean proper = stillForced(fewer, orbit, solution);
            watcher.emptied(orbit, proper);
            return proper;
        });
    }

    /** Digs only as far as the techniques up to this rating can fill the grid again. The grid need not be full to start with. */
    Grid digByLogic(Grid solution, int fewest, int mostTenths) {
        return dig(
                solution,
                fewest,
                (fewer, orbit) -> Logic.proveUpTo(fewer, mostTenths).isPresent());
    }

    /** The test is given the puzzle without an orbit, and that orbit. */
    private Grid dig(Grid solution, int fewest, BiPredicate<Grid, CellSet> canSpare) {
        Grid puzzle = solution;
        CellSet filled = solution.filled();
        int givens = filled.size();
        for (CellSet orbit : chance.shuffled(orbits)) {
            if (givens - orbit.size() >= fewest && filled.containsAll(orbit)) {
                Grid fewer = puzzle.without(orbit);
                if (canSpare.test(fewer, orbit)) {
                    puzzle = fewer;
                    givens -= orbit.size();
                }
            }
        }
        return puzzle;
    }

    /** Puts givens back, up to the count, as long as the test still holds. */
    Grid refill(Grid puzzle, Grid solution, int count, Predicate<Grid> test) {
        CellSet kept = puzzle.filled();
        for (CellSet orbit : chance.shuffled(orbits)) {
            CellSet more = kept.union(orbit);
            if (more.size() > kept.size() && more.size() <= count && test.test(solution.keeping(more))) {
                kept = more;
            }
        }
        return solution.keeping(kept);
    }

    /**
     * Puts givens back into a puzzle that is too hard, until it is accepted. Givens that would take it below the rating
     * without that happening are left out, so the search closes in on a narrow level from above.
     */
    <T> Optional<T> ease(Grid puzzle, Grid solution, int mostTenths, BiFunction<Grid, Rating, Optional<T>> accept) {
        CellSet kept = puzzle.filled();
        for (CellSet orbit : chance.shuffled(orbits)) {
            if (!kept.containsAll(orbit)) {
                Grid easier = solution.keeping(kept.union(orbit));
                Optional<Rating> rating = Logic.rateUpTo(easier, mostTenths);
                Optional<T> accepted = rating.flatMap(found -> accept.apply(easier, found));
                if (accepted.isPresent()) {
                    return accepted;
                }
                kept = rating.isEmpty() ? kept.union(orbit) : kept;
            }
        }
        return Optional.empty();
    }

    /** A second solution would have to differ in an emptied cell, and looking only for that is quick. */
    private boolean stillForced(Grid fewer, CellSet emptied, Grid solution) {
        for (Cell cell : emptied) {
            if (fewer.seenFrom(cell).size() < fewer.rules().size() - 1
                    && solver.count(fewer, List.of(new Candidate(cell, solution.get(cell))), 1) > 0) {
                return false;
            }
        }
        return true;
    }
}
