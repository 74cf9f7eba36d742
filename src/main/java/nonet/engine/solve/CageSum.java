package nonet.engine.solve;

import java.util.List;
import nonet.engine.grid.Cage;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;

/** Cells that all see each other add up to a sum, so they hold one of a few combinations of digits. */
final class CageSum extends Constraint {
    private static final int LARGEST_SUM = 45;

    /** The masks of the combinations, by the number of digits and their sum. */
    private static final int[][][] COMBINATIONS = combinations();

    private final int sum;

    /** The cells with more than one digit left, their masks, and the digits for which a use has been found. */
    private final int[] open;

    private final int[] options;
    private final int[] usable;

    CageSum(CellSet cage, int sum) {
        super(cage);
        this.sum = sum;
        open = new int[cells.length];
        options = new int[cells.length];
        usable = new int[cells.length];
    }

    @Override
    boolean narrow(Possibilities board) {
        int count = 0;
        int missing = sum;
        int available = 0;
        for (int cell : cells) {
            int mask = board.masks[cell];
            if (Possibilities.isSingle(mask)) {
                missing -= Possibilities.digit(mask);
            } else {
                available |= mask;
                open[count] = cell;
                options[count] = mask;
                usable[count++] = 0;
            }
        }
        if (count == 0 || missing <= 0 || missing > LARGEST_SUM) {
            return count == 0 && missing == 0;
        }
        int needed = available;
        for (int combination : COMBINATIONS[count][missing]) {
            if ((combination & ~available) == 0 && fit(combination, count)) {
                needed &= combination;
            }
        }
        for (int index = 0; index < count; index++) {
            if (!board.keep(open[index], usable[index])) {
                return false;
            }
        }
        return board.confine(needed, group);
    }

    /** Whether the open cells might hold the combination, judging by singles. If so, notes what each could take. */
    private boolean fit(int combination, int count) {
        int once = 0;
        int twice = 0;
        int taken = 0;
        for (int index = 0; index < count; index++) {
            int mask = options[index] & combination;
            if (Possibilities.isSingle(mask)) {
                if ((mask & ~taken) == 0) {
                    return false;
                }
                taken |= mask;
            }
            twice |= once & mask;
            once |= mask;
        }
        for (int index = 0; index < count; index++) {
            int mask = options[index] & combination;
            if (!Possibilities.isSingle(mask & ~twice) || (!Possibilities.isSingle(mask) && (mask & ~taken) == 0)) {
                return false;
            }
        }
        for (int index = 0; index < count; index++) {
            int mask = options[index] & combination;
            int own = mask & ~twice;
            usable[index] |= own != 0 ? own : Possibilities.isSingle(mask) ? mask : mask & ~taken;
        }
        return true;
    }

    private static int[][][] combinations() {
        int[][][] table = new int[10][LARGEST_SUM + 1][];
        for (int size = 0; size < table.length; size++) {
            for (int total = 0; total <= LARGEST_SUM; total++) {
                List<DigitSet> sets = Cage.combinations(size, total);
                table[size][total] = new int[sets.size()];
                for (int index = 0; index < sets.size(); index++) {
                    table[size][total][index] = sets.get(index).mask();
                }
            }
        }
        return table;
    }
}
