package nonet.engine.solve;

import java.util.Map;
import nonet.engine.cell.CellSet;

/** An equation that is too long or too heavy for a {@link Balance}, such as a pill's. It goes by each term's least and greatest total. */
final class WeightedSum extends Constraint {
    private final Term[] terms;
    private final int[] weights;
    private final int total;
    private final long[] totals;

    /** Each of the groups has cells that all see each other, and that have its weight. */
    WeightedSum(Map<CellSet, Integer> groups, int total) {
        super(CellSet.unionOf(groups.keySet()));
        terms = groups.keySet().stream().map(group -> new Term(group, false)).toArray(Term[]::new);
        weights = groups.values().stream().mapToInt(Integer::intValue).toArray();
        this.total = total;
        totals = new long[terms.length];
    }

    @Override
    boolean narrow(Domains board) {
        int toSpare = total;
        int toLose = -total;
        for (int index = 0; index < terms.length; index++) {
            totals[index] = terms[index].totals(board);
            if (totals[index] == 0) {
                return false;
            }
            toSpare -= Math.min(weights[index] * least(index), weights[index] * greatest(index));
            toLose += Math.max(weights[index] * least(index), weights[index] * greatest(index));
        }
        if (toSpare < 0 || toLose < 0) {
            return false;
        }
        for (int index = 0; index < terms.length; index++) {
            int up = (weights[index] > 0 ? toSpare : toLose) / Math.abs(weights[index]);
            int down = (weights[index] > 0 ? toLose : toSpare) / Math.abs(weights[index]);
            long useful = totals[index]
                    & (2L << Math.min(greatest(index), least(index) + up)) - 1
                    & -1L << Math.max(0, greatest(index) - down);
            if (useful == 0 || (useful != totals[index] && !terms[index].keep(board, useful))) {
                return false;
            }
        }
        return true;
    }

    private int least(int term) {
        return Long.numberOfTrailingZeros(totals[term]);
    }

    private int greatest(int term) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(totals[term]);
    }
}
