package nonet.engine.solve;

import java.util.Collection;
import java.util.List;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Cell;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;
import org.jspecify.annotations.Nullable;

/** Depth-first search under any rules, guessing in the cell with the fewest digits left. */
final class GeneralSearch {
    private static final int MOST_GUESSES = 2_000_000;

    private int guesses;
    private int wanted;

    /** Counts solutions up to the limit, and adds them to the list if there is one. */
    int run(Grid grid, Collection<Candidate> excluded, int limit, @Nullable List<Grid> found) {
        guesses = 0;
        wanted = limit;
        if (grid.conflicts().isEmpty() && excluded.stream().noneMatch(gone -> grid.get(gone.cell()) == gone.digit())) {
            search(Candidates.of(grid).without(excluded), found);
        }
        return limit - wanted;
    }

    private void search(Candidates position, @Nullable List<Grid> found) {
        Grid grid = position.grid();
        Cell best = null;
        DigitSet fewest = DigitSet.ALL;
        for (Cell cell : grid.cellsWith(0)) {
            DigitSet digits = position.get(cell).intersect(allowedByCage(position, cell));
            if (best == null || digits.size() < fewest.size()) {
                best = cell;
                fewest = digits;
            }
        }
        if (best == null) {
            wanted--;
            if (found != null) {
                found.add(grid);
            }
            return;
        }
        for (int digit : fewest) {
            if (++guesses > MOST_GUESSES) {
                throw new GaveUpException();
            }
            if (wanted > 0) {
                search(position.place(new Candidate(best, digit)), found);
            }
        }
    }

    private static DigitSet allowedByCage(Candidates position, Cell cell) {
        return position.grid()
                .rules()
                .cageOf(cell)
                .map(cage -> cage.combinations().stream()
                        .filter(digits -> position.grid()
                                .digitsIn(cage.cells())
                                .minus(digits)
                                .isEmpty())
                        .reduce(DigitSet.NONE, DigitSet::union))
                .orElse(DigitSet.ALL);
    }
}
