package nonet.engine.generate;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Rating;
import nonet.engine.solve.Solver;

/** Finds a Killer with no givens, by cutting the cages again wherever they leave digits in doubt. */
final class CageSearch {
    /** Cages that allow so many solutions are dropped. Fewer are all listed, so their order cannot matter. */
    private static final int TOO_MANY_SOLUTIONS = 20;

    private static final int PATIENCE = 20;

    private final Solver solver = new Solver();
    private final CageCutter cutter;
    private final RatingRange ratings;
    private final Chance chance;

    CageSearch(CageCutter cutter, RatingRange ratings, Chance chance) {
        this.cutter = cutter;
        this.ratings = ratings;
        this.chance = chance;
    }

    /** Searches until a puzzle that is not too hard is accepted, or a fresh start seems better. */
    <T> Optional<T> search(
            List<CellSet> start, BiFunction<Grid, Rating, Optional<T>> accept, BooleanSupplier keepGoing) {
        List<CellSet> cages = start;
        Optional<CellSet> doubt = inDoubt(cutter.solution(cages));
        for (int round = 0; round < PATIENCE && doubt.isPresent() && keepGoing.getAsBoolean(); round++) {
            if (doubt.get().isEmpty()) {
                Grid bare = Grid.empty(cutter.solution(cages).rules());
                return Logic.rateUpTo(bare, ratings.highest()).flatMap(rating -> accept.apply(bare, rating));
            }
            Cell cell = chance.oneOf(doubt.get());
            List<CellSet> changed =
                    cutter.cutAgain(cages, Shapes.touching(cell).with(cell)).orElse(cages);
            Optional<CellSet> left = inDoubt(cutter.solution(changed));
            if (left.isPresent() && left.get().size() <= doubt.get().size()) {
                cages = changed;
                doubt = left;
            }
        }
        return Optional.empty();
    }

    /** The cells in which the cages allow another digit, unless there are too many solutions to tell. */
    private Optional<CellSet> inDoubt(Grid solution) {
        List<Grid> all = solver.solutions(Grid.empty(solution.rules()), List.of(), TOO_MANY_SOLUTIONS);
        CellSet doubt = CellSet.NONE;
        for (Grid other : all) {
            doubt = doubt.union(CellSet.where(cell -> other.get(cell) != solution.get(cell)));
        }
        return all.size() < TOO_MANY_SOLUTIONS ? Optional.of(doubt) : Optional.empty();
    }
}
