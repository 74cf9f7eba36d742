package nonet.engine.solve;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.CancellationException;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search under any rules. It knows none of them: the {@link Constraints} narrow the cells' digits, and when
 * they give out the search guesses, in a cell that has few digits and has often been part of a contradiction.
 */
final class GeneralSearch {
    private final Rules rules;
    private final long mostTurns;
    private final int[] cells;
    private final Agenda agenda;
    private final Possibilities board;

    /** For each cell: how tightly it is constrained, and that plus its share of the contradictions so far. */
    private final double[] tightness = new double[Cell.COUNT];

    private final double[] trouble = new double[Cell.COUNT];

    private int wanted;
    private @Nullable List<Grid> found;
    private long lastTurn;

    /** The search gives up when one run has asked the constraints so many times. */
    GeneralSearch(Rules rules, List<Constraint> constraints, long mostTurns) {
        this.mostTurns = mostTurns;
        this.rules = rules;
        cells = new Group(rules.cells()).cells;
        agenda = new Agenda(constraints);
        board = new Possibilities(rules, agenda);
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
        lastTurn = agenda.turns() + mostTurns;
        System.arraycopy(tightness, 0, trouble, 0, Cell.COUNT);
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
            Possibilities.Saved before = board.save();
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
        int[] culprits = agenda.latest().cells;
        for (int culprit : culprits) {
            trouble[culprit] += 1.0 / culprits.length;
        }
        return false;
    }

    /** The cell to guess in, or -1 if every cell has its digit. */
    private int chooseCell() {
        int best = -1;
        double most = 0;
        for (int cell : cells) {
            int size = Integer.bitCount(board.masks[cell]);
            if (size > 1 && trouble[cell] > most * size * size) {
                most = trouble[cell] / (size * size);
                best = cell;
            }
        }
        return best;
    }

    private void checkLimits() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        if (agenda.turns() > lastTurn) {
            throw new GaveUpException();
        }
    }

    private void record() {
        wanted--;
        if (found != null) {
            int[] digits = new int[Cell.COUNT];
            for (int cell : cells) {
                digits[cell] = Possibilities.digit(board.masks[cell]);
            }
            found.add(Grid.of(rules, digits));
        }
    }
}
