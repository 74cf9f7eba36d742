package nonet.game;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;

/** Works out which candidates a player still has open. Hints and the analysis both start from these. */
public final class LiveCandidates {
    private LiveCandidates() {}

    /**
     * The candidates that the right digits on the board leave, less those that the player has ruled out. Wrong entries
     * count as blanks, and a cell's true digit always stays.
     *
     * <p>A player may note only some digits. So a missing note counts as ruled out only if every blank lists its true
     * digit; otherwise only the notes that were struck do.
     */
    public static Candidates of(Position position, Grid solution) {
        Grid grid = position.grid().without(position.wrongEntries(solution));
        CellSet blanks = grid.cellsWith(0);
        boolean complete = blanks.filter(cell -> !position.notes(cell).contains(solution.get(cell)))
                .isEmpty();
        List<Candidate> ruledOut = new ArrayList<>();
        for (Cell cell : blanks) {
            DigitSet gone = complete
                    ? grid.rules().digits().minus(position.notes(cell))
                    : position.at(cell).struck();
            gone.without(solution.get(cell)).forEach(digit -> ruledOut.add(new Candidate(cell, digit)));
        }
        return Candidates.of(grid).withGivens(position.givens().filled()).without(ruledOut);
    }
}
