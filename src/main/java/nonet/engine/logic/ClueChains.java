package nonet.engine.logic;

import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;

/**
 * Chains that pass through clues: suppose a candidate, and follow singles, cages, conditions and the rule of 45 to a dead end, with no
 * second supposition on the way.
 */
final class ClueChains {
    /** Chains of up to so many lines rate the same. Each further line adds a tenth. */
    private static final int FEW_LINES = 8;

    /** A short chain is one that a person would come upon: in a cell with few candidates, before much else has followed. */
    private static final int MOST_SHORT_CANDIDATES = 4;

    private static final int MOST_SHORT_FACTS = 30;
    private static final int MOST_SHORT_LINES = 16;

    /** A chain with more lines counts as a trial. */
    private static final int MOST_LINES = 30;

    private static final int MOST_LEFT_OVER = 4;

    static final Rating SHORTEST_LONG = rate(MOST_SHORT_LINES + 1);

    /** A clash is seen at once: a supposition, what it does to one or two clues, and the dead end. */
    private static final int MOST_CLASH_LINES = 4;

    private ClueChains() {}

    static void findClashes(WorkingBoard board, Findings out) {
        ProofSearch search = new ProofSearch(board, MOST_LEFT_OVER);
        for (Candidate candidate : board.candidates(board.rules().cells(), DigitSet.ANY.mask())) {
            List<ProofLine> lines = out.wants(Technique.CLUE_CLASH) ? search.atOnce(candidate) : List.of();
            if (lines.size() <= MOST_CLASH_LINES && lines.stream().anyMatch(line -> line.condition() != null)) {
                out.add(Step.removing(Technique.CLUE_CLASH.rating(), new Pattern.Proof(lines), List.of(candidate)));
            }
        }
    }

    static void findShort(WorkingBoard board, Findings out) {
        find(board, board.cellsOfSize(1, MOST_SHORT_CANDIDATES), MOST_SHORT_FACTS, FEW_LINES, MOST_SHORT_LINES, out);
    }

    /** Long chains are slow to find, so a list of all instances has them only where there is no short one. */
    static void findLong(WorkingBoard board, Findings out) {
        if (out.isEmpty()) {
            find(board, board.rules().cells(), Integer.MAX_VALUE, MOST_SHORT_LINES + 1, MOST_LINES, out);
        }
    }

    /** A chain counts as having at least {@code fewestLines}. */
    private static void find(
            WorkingBoard board, CellSet starts, int mostFacts, int fewestLines, int mostLines, Findings out) {
        ProofSearch search = new ProofSearch(board, MOST_LEFT_OVER);
        for (Candidate candidate : board.candidates(starts, DigitSet.ANY.mask())) {
            List<ProofLine> lines =
                    out.wants(rate(fewestLines), 0) ? search.withoutBranches(candidate, mostFacts) : List.of();
            if (!lines.isEmpty() && lines.size() <= mostLines) {
                out.add(Step.removing(
                        rate(Math.max(fewestLines, lines.size())), new Pattern.Proof(lines), List.of(candidate)));
            }
        }
    }

    private static Rating rate(int lines) {
        return new Rating(Technique.CLUE_CHAIN.tenths() + lines - FEW_LINES, Technique.CLUE_CHAIN);
    }
}
