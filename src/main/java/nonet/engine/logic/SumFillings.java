package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Rules;

/**
 * The ways to fill the cells that the rule of 45 leaves over, so that those inside, less those outside, come to their
 * total. Only peers must differ. An instance keeps working memory.
 */
final class SumFillings {
    /** Sets of partial sums are bits of a long. */
    private static final int MOST_SUM = Long.SIZE - 1;

    final Pattern.Leftover sum;
    final int[] cells;

    private final int added;
    private final int size;

    /** The total when each digit outside counts as the board's size less itself, so that no term is negative. */
    private final int total;

    /** For each cell, a bit for each earlier one that it sees. */
    private final int[] earlierPeers;

    /** For each cell, the sums that it and those after it could make if digits might repeat. */
    private final long[] reach;

    private final int[] chosen;

    SumFillings(Rules rules, Pattern.Leftover sum) {
        this.sum = sum;
        cells = IntStream.concat(
                        IntStream.of(sum.inside().indexes()),
                        IntStream.of(sum.outside().indexes()))
                .toArray();
        added = sum.inside().size();
        size = rules.size();
        total = sum.total() + size * sum.outside().size();
        earlierPeers = new int[cells.length];
        for (int index = 0; index < cells.length; index++) {
            for (int earlier = 0; earlier < index; earlier++) {
                earlierPeers[index] |= rules.sees(Cell.of(cells[earlier]), Cell.of(cells[index])) ? 1 << earlier : 0;
            }
        }
        reach = new long[cells.length + 1];
        chosen = new int[cells.length];
    }

    /** The board's candidates that are in no filling. */
    List<Candidate> unused(WorkingBoard board) {
        int[] used = usable(IntStream.of(cells).map(board::mask).toArray());
        List<Candidate> unused = new ArrayList<>();
        for (int index = 0; index < cells.length; index++) {
            unused.addAll(board.candidates(CellSet.of(Cell.of(cells[index])), ~used[index]));
        }
        return unused;
    }

    /** For each of the {@link #cells}, those of its options that are in some filling. */
    int[] usable(int[] options) {
        int[] used = new int[cells.length];
        for (int index = 0; index < cells.length; index++) {
            int all = options[index];
            for (int rest = all; (rest &= ~used[index]) != 0; rest &= rest - 1) {
                options[index] = rest & -rest;
                findReach(options);
                if (fill(options, 0, total)) {
                    for (int each = 0; each < cells.length; each++) {
                        used[each] |= chosen[each];
                    }
                }
            }
            options[index] = all;
        }
        return used;
    }

    private void findReach(int[] options) {
        reach[cells.length] = 1;
        for (int index = cells.length - 1; index >= 0; index--) {
            reach[index] = 0;
            for (int rest = options[index]; rest != 0; rest &= rest - 1) {
                reach[index] |= reach[index + 1] << term(index, rest);
            }
        }
    }

    private boolean fill(int[] options, int index, int left) {
        if (left < 0 || left > MOST_SUM || (reach[index] >> left & 1) == 0) {
            return false;
        } else if (index == cells.length) {
            return true;
        }
        int free = options[index];
        for (int peers = earlierPeers[index]; peers != 0; peers &= peers - 1) {
            free &= ~chosen[Integer.numberOfTrailingZeros(peers)];
        }
        for (; free != 0; free &= free - 1) {
            chosen[index] = free & -free;
            if (fill(options, index + 1, left - term(index, free))) {
                return true;
            }
        }
        return false;
    }

    /** What the lowest of the digits adds in this cell. */
    private int term(int index, int digits) {
        return index < added ? WorkingBoard.lowestDigit(digits) : size - WorkingBoard.lowestDigit(digits);
    }
}
