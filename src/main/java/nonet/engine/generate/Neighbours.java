package nonet.engine.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.solve.Solver;

/**
 * Finds puzzles with fewer givens than digging leaves. It moves from a puzzle to its neighbours, which swap one
 * given (or one symmetric group of them) for another, until one turns up that has a given to spare.
 *
 * <p>Dropping a given leaves some solutions, and any new given that only one of them has makes a neighbour. The
 * fewer solutions a drop leaves, the closer that given is to being spare, so such puzzles are followed up first.
 */
final class Neighbours {
    /** Drops that leave more solutions than this cost more to list than they yield. Dropping a group leaves more. */
    private static final int SOLUTIONS_PER_GIVEN = 18;

    private static final int SOLUTIONS_PER_GROUP = 80;

    /** After so many puzzles a fresh start does better, and the memory held stays small. */
    private static final int PATIENCE = 4000;

    private record Lead(Grid puzzle, int givens, double promise, int order) {}

    private final Solver solver;
    private final List<CellSet> orbits;
    private final Chance chance;
    private final int target;
    private final int limit;

    /** How many solutions fill a group of cells in each way. The index is the group's digits, written as one number. */
    private final int[] tally = new int[10_000];

    private final Set<Grid> seen = new HashSet<>();
    private final Queue<Lead> leads = new PriorityQueue<>(Comparator.comparingInt(Lead::givens)
            .thenComparing(Comparator.comparingDouble(Lead::promise).reversed())
            .thenComparingInt(Lead::order));

    Neighbours(Solver solver, List<CellSet> orbits, Chance chance, int target) {
        this.solver = solver;
        this.orbits = orbits;
        this.chance = chance;
        this.target = target;
        this.limit = orbits.stream().allMatch(orbit -> orbit.size() == 1) ? SOLUTIONS_PER_GIVEN : SOLUTIONS_PER_GROUP;
    }

    /** Searches until a puzzle with the target count is accepted; {@code keepGoing} is told each count on the way. */
    <T> Optional<T> search(Grid start, Function<Grid, Optional<T>> accept, IntPredicate keepGoing) {
        offer(start, 0);
        for (int visits = 0; visits < PATIENCE && !leads.isEmpty(); visits++) {
            Lead lead = leads.remove();
            if (lead.givens == target) {
                Optional<T> found = accept.apply(lead.puzzle);
                if (found.isPresent()) {
                    return found;
                }
            }
            if (!keepGoing.test(lead.givens)) {
                break;
            }
            expand(lead);
        }
        return Optional.empty();
    }

    /** The puzzle's own neighbours, in random order. */
    List<Grid> of(Grid puzzle) {
        CellSet filled = puzzle.filled();
        List<Grid> neighbours = new ArrayList<>();
        for (CellSet orbit : orbits) {
            if (filled.containsAll(orbit) && solver.count(puzzle.without(orbit), List.of(), limit) < limit) {
                settle(puzzle.without(orbit), orbit.size(), neighbours);
            }
        }
        neighbours.removeIf(puzzle::equals);
        return chance.shuffled(neighbours);
    }

    private void expand(Lead lead) {
        CellSet filled = lead.puzzle.filled();
        List<Grid> neighbours = new ArrayList<>();
        double promise = 0;
        for (CellSet orbit : orbits) {
            if (filled.containsAll(orbit)) {
                Grid loose = lead.puzzle.without(orbit);
                int solutions = solver.count(loose, List.of(), limit);
                if (solutions == 1 && lead.givens - orbit.size() >= target) {
                    offer(loose, 0);
                    return;
                }
                if (solutions < limit) {
                    promise += StrictMath.log((double) limit / solutions);
                    settle(loose, orbit.size(), neighbours);
                }
            }
        }
        for (Grid neighbour : chance.shuffled(neighbours)) {
            offer(neighbour, promise);
        }
    }

    /** Adds each puzzle that gets back to one solution when a group of at most {@code most} cells is given. */
    private void settle(Grid loose, int most, List<Grid> neighbours) {
        // Sorted, so that tuning the solver never changes which puzzle a seed gives.
        List<Grid> solutions = solver.solutions(loose, List.of(), limit).stream()
                .sorted((one, other) -> Arrays.compare(one.toArray(), other.toArray()))
                .toList();
        CellSet filled = loose.filled();
        int[] keys = new int[solutions.size()];
        for (CellSet orbit : orbits) {
            if (orbit.size() <= most && !filled.intersects(orbit)) {
                Arrays.fill(keys, 0);
                for (Cell cell : orbit) {
                    for (int index = 0; index < keys.length; index++) {
                        keys[index] = keys[index] * 10 + solutions.get(index).get(cell);
                    }
                }
                for (int key : keys) {
                    tally[key]++;
                }
                for (int index = 0; index < keys.length; index++) {
                    if (tally[keys[index]] == 1) {
                        neighbours.add(solutions.get(index).keeping(filled.union(orbit)));
                    }
                    tally[keys[index]] = 0;
                }
            }
        }
    }

    private void offer(Grid puzzle, double promise) {
        int givens = puzzle.filled().size();
        if (givens >= target && seen.add(puzzle)) {
            leads.add(new Lead(puzzle, givens, promise, seen.size()));
        }
    }
}
