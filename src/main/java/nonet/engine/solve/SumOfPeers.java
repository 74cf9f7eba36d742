package nonet.engine.solve;

import java.util.List;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Fitter;
import nonet.engine.grid.Sum;

/** Cells that all see each other add up to a sum, so they hold one of a few combinations of digits. */
final class SumOfPeers extends Constraint {

    /** The masks of the combinations, by the number of digits and their sum. */
    private static final int[][][] COMBINATIONS = combinations();

    private final int sum;
    private final Fitter fitter = new Fitter();

    /** The cells with more than one digit left, their masks, and the digits for which a use has been found. */
    private final int[] open;

    private final int[] options;
    private final int[] usable;

    SumOfPeers(CellSet peers, int sum) {
        super(peers);
        this.sum = sum;
        open = new int[cells.length];
        options = new int[cells.length];
        usable = new int[cells.length];
    }

    @Override
    boolean narrow(Domains board) {
        int count = 0;
        int missing = sum;
        int available = 0;
        for (int cell : cells) {
            int mask = board.masks[cell];
            if (Domains.isSingle(mask)) {
                missing -= Domains.digit(mask);
            } else {
                available |= mask;
                open[count] = cell;
                options[count] = mask;
                usable[count++] = 0;
            }
        }
        if (count == 0 || missing <= 0 || missing > Sum.LARGEST_TOTAL) {
            return count == 0 && missing == 0;
        }
        int needed = available;
        for (int combination : COMBINATIONS[count][missing]) {
            if ((combination & ~available) == 0 && fitter.fitBySingles(combination, options, count, usable)) {
                needed &= combination;
            }
        }
        for (int index = 0; index < count; index++) {
            if (!board.keep(open[index], usable[index])) {
                return false;
            }
        }
        board.skipOwnChanges();
        return board.requireAmong(needed, cells);
    }

    private static int[][][] combinations() {
        int[][][] table = new int[10][Sum.LARGEST_TOTAL + 1][];
        for (int size = 0; size < table.length; size++) {
            for (int total = 0; total <= Sum.LARGEST_TOTAL; total++) {
                List<DigitSet> sets = Sum.combinations(size, total, DigitSet.CLASSIC);
                table[size][total] = new int[sets.size()];
                for (int index = 0; index < sets.size(); index++) {
                    table[size][total][index] = sets.get(index).mask();
                }
            }
        }
        return table;
    }
}
