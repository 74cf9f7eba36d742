package nonet.game;

import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.RulesException;
import nonet.engine.rule.Clue;

/** What is the matter, if anything, with a puzzle that someone has typed in. */
public sealed interface Diagnosis {
    /** Exactly one solution. */
    record Proper(Puzzle puzzle) implements Diagnosis {}

    /** A jigsaw with cells in no region. */
    record Unfinished() implements Diagnosis {}

    /** Regions or clues that make no board. */
    record Misshapen(RulesException fault) implements Diagnosis {}

    /** Equal digits that share a house, or digits that break a clue. */
    record Clash(CellSet cells) implements Diagnosis {}

    /** No solution, though nothing clashes. Without any one of the suspects there would be some. */
    record Unsolvable(CellSet suspects) implements Diagnosis {}

    /** No solution even without the givens: these clues cannot all hold. With none, the regions or the rules are at fault. */
    record Impossible(List<Clue> clues) implements Diagnosis {}

    /** Several solutions, as there must be with so little on the board. */
    record Sparse() implements Diagnosis {}

    /**
     * Several solutions.
     *
     * @param differences where two of them differ
     * @param offer a further given
     * @param settles whether the offer leaves just one solution; no single given may be enough
     */
    record Ambiguous(CellSet differences, Candidate offer, boolean settles) implements Diagnosis {}

    /** The search reached its limit with no verdict. */
    record Undecided() implements Diagnosis {}

    /** This may take a moment, and a few seconds at most. */
    static Diagnosis of(DraftBoard board) {
        try {
            board.checkWhatIsDrawn();
            return board.outsideRegions().isEmpty() ? new Examination(board).diagnose() : new Unfinished();
        } catch (RulesException fault) {
            return new Misshapen(fault);
        }
    }
}
