package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.logic.Pattern.Exclusion.Option;
import org.jspecify.annotations.Nullable;

/** Aligned pair and triple exclusion: lists the ways to fill a few cells, and drops those that would empty another. */
final class Exclusions {
    private final WorkingBoard board;
    private final int size;
    private final Technique technique;
    private final Findings out;
    private final Cell[] base;
    private final int[] digits;
    private final Cell[] unsolved;

    /** The candidates of each witness of the present base. */
    private final int[] witnessMasks;

    private int witnessCount;

    private Exclusions(WorkingBoard board, int size, Technique technique, Findings out) {
        this.board = board;
        this.size = size;
        this.technique = technique;
        this.out = out;
        this.base = new Cell[size];
        this.digits = new int[size];
        this.witnessMasks = new int[board.indexCount()];
        this.unsolved = board.cellsOfSizeFrom(2).toList().toArray(Cell[]::new);
    }

    static void find(WorkingBoard board, int size, Technique technique, Findings out) {
        new Exclusions(board, size, technique, out).choose(0, 0, board.cellsOfSize(2, size));
    }

    /** Chooses base cells that all see at least two witnesses, cells small enough to be emptied by them. */
    private void choose(int chosen, int from, CellSet witnesses) {
        for (int index = from; index < unsolved.length; index++) {
            CellSet peers = board.rules().peers(unsolved[index]);
            if (witnesses.intersect(peers).size() >= 2) {
                base[chosen] = unsolved[index];
                if (chosen + 1 == size) {
                    examine(witnesses.intersect(peers));
                } else {
                    choose(chosen + 1, index + 1, witnesses.intersect(peers));
                }
            }
        }
    }

    private void examine(CellSet witnesses) {
        int emptying = 0;
        witnessCount = 0;
        for (Cell witness : witnesses) {
            witnessMasks[witnessCount++] = board.mask(witness.index());
            emptying |= board.mask(witness.index());
        }
        for (int index = 0; index < size; index++) {
            for (int rest = board.mask(base[index].index()) & emptying; rest != 0; rest &= rest - 1) {
                int digit = WorkingBoard.lowestDigit(rest);
                // Nearly every digit survives, so the fillings are listed only in a second pass.
                if (allFail(0, 0, index, digit, null)) {
                    offer(index, digit, witnesses.toList());
                }
            }
        }
    }

    private void offer(int fixed, int digit, List<Cell> witnesses) {
        List<Option> options = new ArrayList<>();
        IntConsumer listener =
                witness -> options.add(new Option(Arrays.stream(digits).boxed().toList(), witnesses.get(witness)));
        if (allFail(0, 0, fixed, digit, listener) && !options.isEmpty()) {
            Pattern pattern = new Pattern.Exclusion(
                    CellSet.of(base), List.copyOf(options), board.rules().digits());
            List<Candidate> removed = List.of(new Candidate(base[fixed], digit));
            out.add(Step.removing(technique.rating(), pattern, removed), options.size());
        }
    }

    /**
     * Whether every legal filling that has the digit in base cell {@code fixed} empties a witness. The listener is told
     * which, while the filling is in {@link #digits}.
     */
    private boolean allFail(int index, int used, int fixed, int digit, @Nullable IntConsumer listener) {
        int choices = index == fixed ? WorkingBoard.bit(digit) : board.mask(base[index].index());
        for (int earlier = 0; earlier < index; earlier++) {
            choices &= board.rules().sees(base[earlier], base[index]) ? ~WorkingBoard.bit(digits[earlier]) : -1;
        }
        for (int rest = choices; rest != 0; rest &= rest - 1) {
            digits[index] = WorkingBoard.lowestDigit(rest);
            int filled = used | (rest & -rest);
            boolean fails = index + 1 == size
                    ? emptiesWitness(filled, listener)
                    : allFail(index + 1, filled, fixed, digit, listener);
            if (!fails) {
                return false;
            }
        }
        return true;
    }

    private boolean emptiesWitness(int used, @Nullable IntConsumer listener) {
        for (int witness = 0; witness < witnessCount; witness++) {
            if ((witnessMasks[witness] & ~used) == 0) {
                if (listener != null) {
                    listener.accept(witness);
                }
                return true;
            }
        }
        return false;
    }
}
