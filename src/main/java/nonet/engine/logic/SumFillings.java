package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** The ways to fill a few cells so that some of them, less the others, come to a total. Only peers must differ. */
final class SumFillings {
    private final WorkingBoard board;
    private final List<Cell> cells;
    private final int added;
    private final int total;
    private final int[] chosen;
    private final int[] used;

    SumFillings(WorkingBoard board, CellSet plus, CellSet minus, int total) {
        this.board = board;
        this.cells = new ArrayList<>(plus.toList());
        this.cells.addAll(minus.toList());
        this.added = plus.size();
        this.total = total;
        this.chosen = new int[cells.size()];
        this.used = new int[cells.size()];
    }

    /** The candidates that are in no filling. */
    List<Candidate> unused() {
        fill(0, total);
        List<Candidate> unused = new ArrayList<>();
        for (int index = 0; index < used.length; index++) {
            unused.addAll(board.candidates(CellSet.of(cells.get(index)), ~used[index]));
        }
        return unused;
    }

    private boolean fill(int index, int left) {
        int sign = index < added ? 1 : -1;
        int options = board.mask(cells.get(index).index());
        for (int earlier = 0; earlier < index; earlier++) {
            options &= board.rules().sees(cells.get(earlier), cells.get(index)) ? ~chosen[earlier] : -1;
        }
        boolean last = index == cells.size() - 1;
        if (last) {
            int digit = sign * left;
            options &= digit >= 1 && digit <= board.size() ? WorkingBoard.bit(digit) : 0;
        }
        boolean found = false;
        for (; options != 0; options &= options - 1) {
            chosen[index] = options & -options;
            if (last || fill(index + 1, left - sign * WorkingBoard.lowestDigit(options))) {
                used[index] |= chosen[index];
                found = true;
            }
        }
        return found;
    }
}
