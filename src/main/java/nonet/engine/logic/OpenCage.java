package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Combination;
import nonet.engine.grid.Fitter;
import nonet.engine.grid.House;
import nonet.engine.grid.Sum;
import org.jspecify.annotations.Nullable;

/** A cage that still has blanks, as it stands at one moment, and the ways to fill it. */
final class OpenCage {
    /** A combination that can be written into the blanks. */
    static final class Fit {
        private final DigitSet combination;

        /** For each blank, the digits that it can take when the combination is written in. */
        private final int[] digits;

        private Fit(DigitSet combination, int[] digits) {
            this.combination = combination;
            this.digits = digits;
        }

        DigitSet combination() {
            return combination;
        }
    }

    private final Sum sum;
    private final CellSet blanks;
    private final int[] cells;
    private final int[] masks;
    private final int total;
    private final List<DigitSet> combinations;
    private @Nullable List<Fit> fits;

    OpenCage(WorkingBoard board, Sum sum) {
        this.sum = sum;
        blanks = sum.cells().filter(cell -> board.value(cell.index()) == 0);
        cells = new int[blanks.size()];
        masks = new int[blanks.size()];
        DigitSet placed = DigitSet.NONE;
        int count = 0;
        for (Cell cell : sum.cells()) {
            if (blanks.contains(cell)) {
                masks[count] = board.mask(cell.index());
                cells[count++] = cell.index();
            } else {
                placed = placed.with(board.value(cell.index()));
            }
        }
        total = sum.total() - placed.sum();
        combinations = new ArrayList<>(
                Sum.combinations(count, total, board.rules().digits().minus(placed)));
        for (Combination crossed : board.crossedOff()) {
            if (crossed.cells().equals(sum.cells())) {
                combinations.remove(crossed.digits().minus(placed));
            }
        }
    }

    Sum sum() {
        return sum;
    }

    House house() {
        return sum.house();
    }

    CellSet blanks() {
        return blanks;
    }

    /** What the blanks must add up to. */
    int total() {
        return total;
    }

    /** The sets of digits that make up the total and repeat none of the cage's own, less those crossed off, whatever the candidates. */
    List<DigitSet> combinations() {
        return combinations;
    }

    /** Whether no candidate of the cage has gone since this was made. */
    boolean isCurrent(WorkingBoard board) {
        for (int index = 0; index < cells.length; index++) {
            if (board.mask(cells[index]) != masks[index]) {
                return false;
            }
        }
        return true;
    }

    List<Fit> fits() {
        if (fits == null) {
            fits = new ArrayList<>();
            Fitter fitter = new Fitter();
            for (DigitSet combination : combinations) {
                int[] digits = new int[cells.length];
                if (fitter.fit(combination.mask(), masks, masks.length, digits)) {
                    fits.add(new Fit(combination, digits));
                }
            }
        }
        return fits;
    }

    /** The candidates that are in none of these fits. */
    List<Candidate> unused(List<Fit> some) {
        List<Candidate> unused = new ArrayList<>();
        for (int index = 0; index < cells.length; index++) {
            int left = masks[index];
            for (Fit fit : some) {
                left &= ~fit.digits[index];
            }
            for (; left != 0; left &= left - 1) {
                unused.add(new Candidate(Cell.of(cells[index]), WorkingBoard.lowestDigit(left)));
            }
        }
        return unused;
    }

    /** The pattern of these fits; it is about the digits, or about all of its own if there are none. */
    Pattern.Caged pattern(List<Fit> some, DigitSet digits, List<Pattern.Caged.Obstacle> obstacles) {
        List<DigitSet> sets = some.stream().map(Fit::combination).toList();
        return new Pattern.Caged(
                house(), blanks, total, sets, digits.isEmpty() ? union(sets) : digits, true, List.copyOf(obstacles));
    }

    static DigitSet union(List<DigitSet> sets) {
        int union = 0;
        for (DigitSet set : sets) {
            union |= set.mask();
        }
        return new DigitSet(union);
    }
}
