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
 *
 * <p>It guesses by the heuristic dom/wdeg (Boussemart and others, 2004): in the cell whose domain is smallest against the weight of the
 * contradictions that it has been part of.
 */
final class GeneralSearch {
    private final Rules rules;
    private final long budget;
    private final int[] cells;
    private final PropagationQueue queue;
    private final Domains board;

    /** For each cell: how tightly it is constrained, and that plus its share of the contradictions so far. */
    private final double[] tightness;

    private final double[] conflictWeights;

    private int wanted;
    private @Nullable List<Grid> found;
    private long lastRevision;

    /** The budget is how many constraints one run may revise before it gives up. */
    GeneralSearch(Rules rules, List<Constraint> constraints, long budget) {
        this.budget = budget;
        this.rules = rules;
        cells = rules.cells().indexes();
        tightness = new double[rules.indexCount()];
        conflictWeights = new double[rules.indexCount()];
        queue = new PropagationQueue(constraints, rules.indexCount());
        board = new Domains(rules, queue);
        for (Constraint constraint : constraints) {
            for (int cell : constraint.cells) {
                tightness[cell] += 1.0 / (constraint.cells.length * constraint.cells.length);
            }
        }
    }

    /** Counts solutions up to the limit, and adds them to the list if there is one. */
    int run(Grid grid, Collection<Candidate> excluded, int limit, @Nullable List<Grid> solutions) {
        wanted = limit;
        found = solutions;
        lastRevision = queue.revisions() + budget;
        System.arraycopy(tightness, 0, conflictWeights, 0, rules.indexCount());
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
        for (int cell = chooseCell(); cell >= 0; cell = chooseCell()) {
            checkLimits();
            Domains.Saved before = board.save();
            int digit = Integer.lowestOneBit(board.masks[cell]);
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
        int[] culprits = queue.latest().cells;
        for (int culprit : culprits) {
            conflictWeights[culprit] += 1.0 / culprits.length;
        }
        return false;
    }

    /** The cell to guess in, or -1 if every cell has its digit. */
    private int chooseCell() {
        int best = -1;
        double most = 0;
        for (int cell : cells) {
            int size = Integer.bitCount(board.masks[cell]);
            if (size > 1 && conflictWeights[cell] > most * size * size) {
                most = conflictWeights[cell] / (size * size);
                best = cell;
            }
        }
        return best;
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
