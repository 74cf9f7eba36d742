package nonet.engine.logic;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.logic.Pattern.Deadly.Exit;

/**
 * Unique rectangles and longer loops: cells in which two digits could swap places. The cells fall into two groups, one
 * for each digit, and every house that the loop touches holds exactly one cell of each group.
 */
final class UniqueLoops {
    private static final int LONGEST = 14;
    private static final int ONE = 1;
    private static final int OTHER = 2;

    private final WorkingBoard board;
    private final Cell start;
    private final int pair;
    private final CellSet eligible;
    private final Set<CellSet> seen;
    private final Findings out;

    /** For each house: the groups, {@link #ONE} and {@link #OTHER}, that have a cell in it. */
    private final int[] groupsIn;

    private UniqueLoops(WorkingBoard board, Cell start, Set<CellSet> seen, Findings out) {
        this.board = board;
        this.start = start;
        this.pair = board.mask(start.index());
        this.eligible = board.cells(WorkingBoard.lowestDigit(pair))
                .intersect(board.cells(WorkingBoard.lowestDigit(pair & pair - 1)));
        this.seen = seen;
        this.out = out;
        this.groupsIn = new int[board.houses().size()];
        toggle(start, ONE);
    }

    static void find(WorkingBoard board, Findings out) {
        Set<CellSet> seen = new HashSet<>();
        for (Cell start : board.cellsOfSize(2, 2)) {
            new UniqueLoops(board, start, seen, out).extend(CellSet.of(start), 0, 0);
        }
    }

    /** Adds a cell to a house that has only one so far.  */
    private void extend(CellSet loop, int extraCells, int extraDigits) {
        int house = 0;
        while (house < groupsIn.length && Integer.bitCount(groupsIn[house]) != 1) {
            house++;
        }
        if (house == groupsIn.length) {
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
        int lacking = groupsIn[house] == ONE ? OTHER : ONE;
        for (Cell next : board.house(house).cells().intersect(eligible).minus(loop)) {
            int extra = board.mask(next.index()) & ~pair;
            int cells = extraCells + (extra == 0 ? 0 : 1);
            boolean usable = cells <= 2 || Integer.bitCount(extraDigits | extra) == 1;
            boolean foundEarlier = extra == 0 && next.compareTo(start) < 0;
            if (usable && !foundEarlier && !sharesHouseWith(next, lacking)) {
                toggle(next, lacking);
                extend(loop.with(next), cells, extraDigits | extra);
                toggle(next, lacking);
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

    private boolean sharesHouseWith(Cell cell, int group) {
        int groups = 0;
        for (int house : board.housesOf(cell.index())) {
            groups |= groupsIn[house];
        }
        return (groups & group) != 0;
    }

    /** Puts the cell into the group, or takes it out again. */
    private void toggle(Cell cell, int group) {
        for (int house : board.housesOf(cell.index())) {
            groupsIn[house] ^= group;
        }
    }
}
