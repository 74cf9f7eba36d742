package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.logic.Pattern.Exclusion.Option;

/** Aligned pair and triple exclusion: lists the ways to fill a few cells, and drops those that would empty another. */
final class Exclusions {
    private final WorkingBoard board;
    private final int size;
    private final Technique technique;
    private final Findings out;
    private final Cell[] base;
    private final int[] digits;

    private Exclusions(WorkingBoard board, int size, Technique technique, Findings out) {
        this.board = board;
        this.size = size;
        this.technique = technique;
        this.out = out;
        this.base = new Cell[size];
        this.digits = new int[size];
    }

    static void find(WorkingBoard board, int size, Technique technique, Findings out) {
        new Exclusions(board, size, technique, out)
                .choose(0, board.cellsOfSize(2, 9).toList(), board.cellsOfSize(2, size));
    }

    /** Chooses base cells that all see at least two witnesses, cells small enough to be emptied by them. */
    private void choose(int chosen, List<Cell> rest, CellSet witnesses) {
        if (chosen == size) {
            examine(witnesses.toList());
            return;
        }
        for (int index = 0; index < rest.size(); index++) {
            base[chosen] = rest.get(index);
            CellSet seen = witnesses.intersect(board.rules().peers(base[chosen]));
            if (seen.size() >= 2) {
                choose(chosen + 1, rest.subList(index + 1, rest.size()), seen);
            }
        }
    }

    private void examine(List<Cell> witnesses) {
        int emptying = 0;
        for (Cell witness : witnesses) {
            emptying |= board.mask(witness.index());
        }
        for (int index = 0; index < size; index++) {
            for (int rest = board.mask(base[index].index()) & emptying; rest != 0; rest &= rest - 1) {
                int digit = WorkingBoard.lowestDigit(rest);
                List<Option> options = new ArrayList<>();
                if (allFail(0, index, digit, witnesses, options) && !options.isEmpty()) {
                    Pattern pattern = new Pattern.Exclusion(CellSet.of(base), List.copyOf(options));
                    List<Candidate> removed = List.of(new Candidate(base[index], digit));
                    out.add(Step.removing(technique.rating(), pattern, removed), options.size());
                }
            }
        }
    }

    /** Whether every legal filling that has the digit in base cell {@code fixed} empties a witness. */
    private boolean allFail(int index, int fixed, int digit, List<Cell> witnesses, List<Option> options) {
        if (index == size) {
            int used = DigitSet.of(digits).mask();
            for (Cell witness : witnesses) {
                if ((board.mask(witness.index()) & ~used) == 0) {
                    options.add(new Option(Arrays.stream(digits).boxed().toList(), witness));
                    return true;
                }
            }
            return false;
        }
        int choices = index == fixed ? WorkingBoard.bit(digit) : board.mask(base[index].index());
        for (int earlier = 0; earlier < index; earlier++) {
            choices &= board.rules().sees(base[earlier], base[index]) ? ~WorkingBoard.bit(digits[earlier]) : -1;
        }
        for (int rest = choices; rest != 0; rest &= rest - 1) {
            digits[index] = WorkingBoard.lowestDigit(rest);
            if (!allFail(index + 1, fixed, digit, witnesses, options)) {
                return false;
            }
        }
        return true;
    }
}
