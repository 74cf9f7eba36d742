package nonet.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Argument;

/**
 * Works out which candidates a player still has open: those that the right digits on the board leave, less those that the
 * player has ruled out. Wrong entries count as blanks, and a cell's true digit always stays.
 */
public final class LiveCandidates {
    private LiveCandidates() {}

    /**
     * A player may note only some digits. So a missing note counts as ruled out only if every blank lists its true digit;
     * otherwise only the notes that were struck do.
     */
    public static Candidates of(Position position, Grid solution) {
        return of(position, solution, listsEveryTrueDigit(position, solution));
    }

    /**
     * A hint also credits a missing note that some step removes. And it does not take the notes for complete if no digit
     * has more than two in a box, since some players note only such pairs of places.
     */
    static Candidates forHint(Position position, Grid solution) {
        Candidates open = of(position, solution, listsEveryTrueDigit(position, solution) && hasMoreThanPairs(position));
        Set<Candidate> missing = new HashSet<>();
        for (Cell cell : noted(position).filter(each -> position.notes(each).contains(solution.get(each)))) {
            open.get(cell).minus(position.notes(cell)).forEach(digit -> missing.add(new Candidate(cell, digit)));
        }
        return Argument.confirming(open, missing);
    }

    static CellSet noted(Position position) {
        return position.rules().cells().filter(cell -> !position.notes(cell).isEmpty());
    }

    private static Candidates of(Position position, Grid solution, boolean complete) {
        Grid grid = position.grid().without(position.wrongEntries(solution));
        List<Candidate> ruledOut = new ArrayList<>();
        for (Cell cell : grid.cellsWith(0)) {
            DigitSet gone = complete
                    ? grid.rules().digits().minus(position.notes(cell))
                    : position.at(cell).struck();
            gone.without(solution.get(cell)).forEach(digit -> ruledOut.add(new Candidate(cell, digit)));
        }
        return Candidates.of(grid)
                .withGivens(position.givens().filled())
                .without(ruledOut)
                .crossingOff(position.crossedOff().stream()
                        .filter(crossed -> !crossed.holdsIn(solution))
                        .toList());
    }

    private static boolean listsEveryTrueDigit(Position position, Grid solution) {
        return position.rules()
                .cells()
                .filter(cell -> position.digit(cell) != solution.get(cell)
                        && !position.notes(cell).contains(solution.get(cell)))
                .isEmpty();
    }

    private static boolean hasMoreThanPairs(Position position) {
        return position.rules().regions().stream()
                .anyMatch(box -> position.rules().digits().toList().stream()
                        .anyMatch(digit -> box.cells()
                                        .filter(cell -> position.notes(cell).contains(digit))
                                        .size()
                                > 2));
    }
}
