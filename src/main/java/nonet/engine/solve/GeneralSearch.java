package nonet.engine.solve;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.CancellationException;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Constraint propagation with backtracking, under any rules. The search knows none of them, only their {@link Constraints}.
 *
 * <pre>
 *   Domains --a cell loses a digit--> PropagationQueue --next--> Constraint.narrow --+
 *      ^                                     | empty                                 |
 *      +------------ guess a digit <---------+                                       |
 *      +-----------------------------------------------------------------------------+
 * </pre>
 */
final class GeneralSearch {
    private final Rules rules;
    private final long budget;
    private final int[] cells;
    private final PropagationQueue queue;
    private final Domains board;

    private final Guesses guesses;

    private int wanted;
    private @Nullable List<Grid> found;
    private long lastRevision;

    /** The budget is how many constraints one run may revise before it gives up. */
    GeneralSearch(Rules rules, List<Constraint> constraints, long budget) {
        this.budget = budget;
        this.rules = rules;
        cells = rules.cells().indexes();

        queue = new PropagationQueue(constraints, rules.indexCount());
        board = new Domains(rules, queue);
        guesses = new Guesses(rules, constraints, board);
    }

    /** Counts solutions up to the limit, and adds them to the list if there is one. */
    int run(Grid grid, Collection<Candidate> excluded, int limit, @Nullable List<Grid> solutions) {
        wanted = limit;
        found = solutions;
        lastRevision = queue.revisions() + budget;
        guesses.forget();
        if (limit > 0 && load(grid, excluded) && board.propagate()) {
            search();
        }
        return limit - wanted;
    }

    private boolean load(Grid grid, Collection<Candidate> excluded) {
        board.reset(rules.digits().mask());
        for (int cell : cells) {
            int digit = grid.get(Cell.of(cell));
            if (digit != 0 && !board.keep(cell, 1 << (digit - 1))) {
                return false;
            }
        }
        for (Candidate gone : excluded) {
            if (rules.cells().contains(gone.cell())
                    && !board.keep(
                            gone.cell().index(), ~DigitSet.of(gone.digit()).mask())) {
                return false;
            }
        }
        return true;
    }

    /** Tries a digit, and then goes on without it. */
    private void search() {
        for (int cell = guesses.nextCell(); cell >= 0; cell = guesses.nextCell()) {
            checkLimits();
            Domains.Saved before = board.save();
            int digit = guesses.digit();
            if (assume(cell, digit)) {
                search();
            }
            board.restore(before);
            if (wanted == 0 || !assume(cell, ~digit)) {
                return;
            }
        }
        record();
    }

    private boolean assume(int cell, int digits) {
        if (board.keep(cell, digits) && board.propagate()) {
            return true;
        }
        guesses.blame(cell, queue.latest());
        return false;
    }

    private void checkLimits() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        if (queue.revisions() > lastRevision) {
            throw new GaveUpException();
        }
    }

    private void record() {
        wanted--;
        if (found != null) {
            int[] digits = new int[rules.indexCount()];
            for (int cell : cells) {
                digits[cell] = Domains.digit(board.masks[cell]);
            }
            found.add(Grid.of(rules, digits));
        }
    }
}
