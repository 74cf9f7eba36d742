package nonet.engine.logic;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Condition;

/** A clue that cannot do without a digit in some of its cells takes that digit from every cell that sees them all. */
final class ClueDigits {
    private ClueDigits() {}

    static void find(WorkingBoard board, Findings out) {
        for (Condition condition : board.rules().conditions()) {
            CellSet blanks = board.blanksOf(condition);
            for (int digit = 1; digit <= board.size() && blanks.size() > 1; digit++) {
                CellSet places = blanks.intersect(board.cells(digit));
                if (places.size() < 2 || !needs(board, condition, places, digit)) {
                    continue;
                }
                Set<CellSet> tried = new HashSet<>();
                for (Cell outside : board.cells(digit).minus(blanks)) {
                    CellSet seen = places.intersect(board.rules().peers(outside));
                    if (seen.size() > 1 && tried.add(seen) && needs(board, condition, seen, digit)) {
                        out.add(step(board, new Pattern.Needed(condition, seen, digit)), seen.size());
                    }
                }
            }
        }
    }

    /** The step as it is on another board with the same digits; empty if it does not hold there. */
    static Optional<Step> again(WorkingBoard board, Pattern.Needed found) {
        CellSet places = found.cells().intersect(board.cells(found.digit()));
        return places.size() < 2 || !needs(board, found.condition(), places, found.digit())
                ? Optional.empty()
                : Optional.of(step(board, new Pattern.Needed(found.condition(), places, found.digit())));
    }

    private static boolean needs(WorkingBoard board, Condition condition, CellSet places, int digit) {
        int[] options = board.options(condition, condition.area());
        places.forEach(cell -> options[condition.cells().indexOf(cell)] &= ~WorkingBoard.bit(digit));
        return !condition.canBeFilled(options);
    }

    private static Step step(WorkingBoard board, Pattern.Needed pattern) {
        Technique technique = ClueSteps.techniqueOf(pattern.condition()) == Technique.RENBAN_RUN
                ? Technique.RENBAN_RUN
                : Technique.CLUE_DIGIT;
        return Step.removing(
                new Rating(Technique.CLUE_DIGIT.tenths(), technique),
                pattern,
                board.candidates(board.rules().commonPeers(pattern.cells()), WorkingBoard.bit(pattern.digit())));
    }
}
