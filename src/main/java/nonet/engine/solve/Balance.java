package nonet.engine.solve;

import java.util.List;
import nonet.engine.cell.CellSet;

/** The digits of some cells, less those of some others, come to a total. Sets of totals are the bits of a long. */
final class Balance extends Constraint {
    private final Term[] terms;
    private final int target;

    /** For each term: its totals, and the totals that the terms before it can reach together. */
    private final long[] own;

    private final long[] reachable;

    /** Each of the parts is a group of cells that all see each other. */
    Balance(List<CellSet> added, List<CellSet> takenAway, int total) {
        super(CellSet.unionOf(added).union(CellSet.unionOf(takenAway)));
        int forwards = total + 10 * CellSet.unionOf(takenAway).size();
        // Swapping the sides gives the same equation, and one of the two targets is small enough for a long.
        boolean swap = 2 * forwards > 10 * cells.length;
        target = swap ? 10 * cells.length - forwards : forwards;
        terms = new Term[added.size() + takenAway.size()];
        for (int index = 0; index < terms.length; index++) {
            terms[index] = index < added.size()
                    ? new Term(added.get(index), swap)
                    : new Term(takenAway.get(index - added.size()), !swap);
        }
        own = new long[terms.length];
        reachable = new long[terms.length];
    }

    /** Whether the equation's target is among the bits of a long. */
    static boolean canHold(CellSet added, CellSet takenAway, int total) {
        return Math.min(total + 10 * takenAway.size(), 10 * added.size() - total) < Long.SIZE;
    }

    /** Every total that is one of the first and one of the second. */
    static long add(long totals, long others) {
        long sums = 0;
        for (long rest = others; rest != 0; rest &= rest - 1) {
            sums |= totals << Long.numberOfTrailingZeros(rest);
        }
        return sums;
    }

    @Override
    boolean narrow(Domains board) {
        long totals = 1;
        for (int index = 0; index < terms.length; index++) {
            reachable[index] = totals;
            own[index] = terms[index].totals(board);
            totals = add(own[index], totals);
        }
        if (target < 0 || (totals >>> target & 1) == 0) {
            return false;
        }
        // Going back, the wanted totals are those that the later terms can complete.
        long wanted = 1L << target;
        for (int index = terms.length - 1; index >= 0; index--) {
            long before = 0;
            long useful = 0;
            for (long rest = own[index]; rest != 0; rest &= rest - 1) {
                long from = wanted >>> Long.numberOfTrailingZeros(rest) & reachable[index];
                before |= from;
                useful |= from != 0 ? Long.lowestOneBit(rest) : 0;
            }
            if (useful != own[index] && !terms[index].keep(board, useful)) {
                return false;
            }
            wanted = before;
        }
        return true;
    }
}
