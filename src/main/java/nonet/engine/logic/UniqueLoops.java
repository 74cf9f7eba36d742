package nonet.engine.logic;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.logic.Pattern.Deadly.Exit;

/**
 * Unique rectangles and longer loops: cells in which two digits could swap places. The cells fall into two groups, one
 * for each digit, and every house that the loop touches holds exactly one cell of each group.
 */
final class UniqueLoops {
    private static final int LONGEST = 14;

    private final WorkingBoard board;
    private final Cell start;
    private final int pair;
    private final CellSet eligible;
    private final Set<CellSet> seen;
    private final Findings out;

    private UniqueLoops(WorkingBoard board, Cell start, Set<CellSet> seen, Findings out) {
        this.board = board;
        this.start = start;
        this.pair = board.mask(start.index());
        this.eligible = board.cells(WorkingBoard.lowestDigit(pair))
                .intersect(board.cells(WorkingBoard.lowestDigit(pair & pair - 1)));
        this.seen = seen;
        this.out = out;
    }

    static void find(WorkingBoard board, Findings out) {
        Set<CellSet> seen = new HashSet<>();
        for (Cell start : board.cellsOfSize(2, 2)) {
            UniqueLoops loops = new UniqueLoops(board, start, seen, out);
            loops.extend(CellSet.of(start), loops.housesOf(start), 0, 0, 0);
        }
    }

    /** Adds a cell to a house that has only one so far. Each group is given as a bit set of the houses it touches. */
    private void extend(CellSet loop, int oneGroup, int otherGroup, int extraCells, int extraDigits) {
        int unmatched = oneGroup ^ otherGroup;
        if (unmatched == 0) {
            if (extraCells > 0 && seen.add(loop)) {
                List<Candidate> escapes = board.candidates(loop, ~pair);
                new UniquenessEliminations(
                                board, loop, new DigitSet(pair), escapes, (exit, n) -> rate(loop, exit, n), out)
                        .find();
            }
            return;
        }
        if (loop.size() == LONGEST) {
            return;
        }
        int house = Integer.numberOfTrailingZeros(unmatched);
        boolean needsOther = (oneGroup >> house & 1) != 0;
        int matched = needsOther ? oneGroup : otherGroup;
        int lacking = needsOther ? otherGroup : oneGroup;
        for (Cell next : board.house(house).cells().intersect(eligible).minus(loop)) {
            int extra = board.mask(next.index()) & ~pair;
            int cells = extraCells + (extra == 0 ? 0 : 1);
            boolean usable = cells <= 2 || Integer.bitCount(extraDigits | extra) == 1;
            boolean foundEarlier = extra == 0 && next.compareTo(start) < 0;
            if (usable && !foundEarlier && (lacking & housesOf(next)) == 0) {
                extend(loop.with(next), matched, lacking | housesOf(next), cells, extraDigits | extra);
            }
        }
    }

    private static Rating rate(CellSet loop, Exit exit, int helpers) {
        if (loop.size() > 4) {
            int forLength = loop.size() >= 10 ? 4 : loop.size() / 2 - 3;
            return new Rating(Technique.UNIQUE_LOOP.tenths() + forLength + helpers, Technique.UNIQUE_LOOP);
        }
        Technique technique = switch (exit) {
            case ONE_CELL -> Technique.UNIQUE_RECTANGLE_1;
            case ONE_DIGIT -> Technique.UNIQUE_RECTANGLE_2;
            case NAKED_SUBSET, HIDDEN_SUBSET -> Technique.UNIQUE_RECTANGLE_3;
            case LOCKED_DIGIT -> Technique.UNIQUE_RECTANGLE_4;
        };
        return new Rating(technique.tenths() + helpers, technique);
    }

    private int housesOf(Cell cell) {
        return board.tables().houseBits[cell.index()];
    }
}
