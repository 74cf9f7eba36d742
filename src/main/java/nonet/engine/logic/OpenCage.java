package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Cage;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.House;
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

    private static final byte WORKS = 1;
    private static final byte FAILS = 2;

    private final House house;
    private final CellSet blanks;
    private final int[] cells;
    private final int[] masks;
    private final int total;
    private final List<DigitSet> combinations = new ArrayList<>();
    private @Nullable List<Fit> fits;

    OpenCage(WorkingBoard board, House house) {
        this.house = house;
        blanks = house.cells().filter(cell -> board.value(cell.index()) == 0);
        cells = new int[blanks.size()];
        masks = new int[blanks.size()];
        DigitSet placed = DigitSet.NONE;
        int count = 0;
        for (Cell cell : house.cells()) {
            if (blanks.contains(cell)) {
                masks[count] = board.mask(cell.index());
                cells[count++] = cell.index();
            } else {
                placed = placed.with(board.value(cell.index()));
            }
        }
        total = house.number() - placed.sum();
        for (DigitSet combination : Cage.combinations(count, total)) {
            if (combination.intersect(placed).isEmpty()) {
                combinations.add(combination);
            }
        }
    }

    House house() {
        return house;
    }

    CellSet blanks() {
        return blanks;
    }

    /** What the blanks must add up to. */
    int total() {
        return total;
    }

    /** The sets of digits that make up the total and repeat none of the cage's own, whatever the candidates. */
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
            for (DigitSet combination : combinations) {
                int[] digits = new int[cells.length];
                if (fill(0, combination.mask(), digits, new byte[combination.mask() + 1])) {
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
                house, blanks, total, sets, digits.isEmpty() ? union(sets) : digits, true, List.copyOf(obstacles));
    }

    static DigitSet union(List<DigitSet> sets) {
        int union = 0;
        for (DigitSet set : sets) {
            union |= set.mask();
        }
        return new DigitSet(union);
    }

    /** Whether the digits that are left can fill the blanks from this one on. Notes each digit that takes part. */
    private boolean fill(int index, int left, int[] digits, byte[] known) {
        if (left == 0) {
            return true;
        }
        if (known[left] == 0) {
            known[left] = FAILS;
            for (int rest = left & masks[index]; rest != 0; rest &= rest - 1) {
                int bit = rest & -rest;
                if (fill(index + 1, left & ~bit, digits, known)) {
                    digits[index] |= bit;
                    known[left] = WORKS;
                }
            }
        }
        return known[left] == WORKS;
    }
}
