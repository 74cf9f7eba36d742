package nonet.engine.logic;

import java.util.Arrays;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.logic.Pattern.Deadly.Exit;

/**
 * The bivalue universal grave (BUG): a position with two candidates in every blank and two places for every digit
 * in every house. It never has exactly one solution.
 */
final class BugPositions {
    private static final int MOST_ESCAPE_CELLS = 6;

    private BugPositions() {}

    static void find(WorkingBoard board, Findings out) {
        CellSet crowded = board.cellsOfSizeFrom(3);
        if (crowded.isEmpty() || crowded.size() > MOST_ESCAPE_CELLS) {
            return;
        }
        // The extra candidates are those whose digit has more than two places in each of their houses.
        List<Candidate> escapes = board.candidates(crowded, DigitSet.ANY.mask());
        escapes.removeIf(candidate -> board.rules().housesOf(candidate.cell()).stream()
                .anyMatch(house -> Integer.bitCount(board.places(house.index(), candidate.digit())) < 3));
        CellSet blanks = board.cellsOfSizeFrom(1);
        if (leavesBug(board, blanks, escapes)) {
            new UniquenessEliminations(board, blanks, board.rules().digits(), escapes, BugPositions::rate, out).find();
        }
    }

    private static boolean leavesBug(WorkingBoard board, CellSet blanks, List<Candidate> escapes) {
        int[] perCell = new int[board.indexCount()];
        int[] perHouse = new int[board.houses().size() * board.size()];
        for (Candidate candidate : board.candidates(blanks, DigitSet.ANY.mask())) {
            if (!escapes.contains(candidate)) {
                perCell[candidate.cell().index()]++;
                for (int house : board.housesOf(candidate.cell().index())) {
                    perHouse[house * board.size() + candidate.digit() - 1]++;
                }
            }
        }
        return blanks.filter(cell -> perCell[cell.index()] != 2).isEmpty()
                && Arrays.stream(perHouse).allMatch(count -> count == 0 || count == 2);
    }

    private static Rating rate(Exit exit, int helpers) {
        return switch (exit) {
            case ONE_CELL -> Technique.BUG_1.rating();
            case ONE_DIGIT -> Technique.BUG_2.rating();
            case LOCKED_DIGIT -> Technique.BUG_4.rating();
            case NAKED_SUBSET, HIDDEN_SUBSET -> new Rating(Technique.BUG_3.tenths() + helpers - 1, Technique.BUG_3);
        };
    }
}
