package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;

/** What one cage's sum says by itself. Of two steps, the one with fewer combinations is the easier. */
final class CageSums {
    /** Trying each combination in the cells is much more work when there are many of them. */
    static final Rating FIT_MANY_CELLS = new Rating(30, Technique.CAGE_FIT);

    private static final int FEW_CELLS = 3;

    private CageSums() {}

    static void lastCells(WorkingBoard board, Findings out) {
        for (OpenCage cage : board.cages().current()) {
            if (cage.blanks().size() == 1 && cage.combinations().size() == 1) {
                Candidate last = new Candidate(cage.blanks().first(), cage.total());
                out.add(Step.placing(Technique.CAGE_LAST_CELL.rating(), bySumAlone(cage), last));
            }
        }
    }

    /** Removes the digits that are in no combination. */
    static void combinations(WorkingBoard board, Findings out) {
        Rating rating = Technique.CAGE_COMBINATIONS.rating();
        for (OpenCage cage : board.cages().current()) {
            if (cage.blanks().size() > 1
                    && out.wants(rating, cage.combinations().size())) {
                List<Candidate> removed = board.candidates(
                        cage.blanks(), ~OpenCage.union(cage.combinations()).mask());
                if (!removed.isEmpty()) {
                    out.add(
                            Step.removing(rating, bySumAlone(cage), removed),
                            cage.combinations().size());
                }
            }
        }
    }

    static void fitFewCells(WorkingBoard board, Findings out) {
        fit(board, 2, FEW_CELLS, Technique.CAGE_FIT.rating(), out);
    }

    static void fitManyCells(WorkingBoard board, Findings out) {
        fit(board, FEW_CELLS + 1, board.size(), FIT_MANY_CELLS, out);
    }

    /** Places a digit that every combination has, and that has one place in the cage. */
    static void singles(WorkingBoard board, Findings out) {
        for (OpenCage cage : board.cages().current()) {
            for (int rest = needed(cage); rest != 0; rest &= rest - 1) {
                int digit = WorkingBoard.lowestDigit(rest);
                CellSet places = cage.blanks().intersect(board.cells(digit));
                if (places.size() == 1 && board.digits(places.first()).size() > 1) {
                    Candidate single = new Candidate(places.first(), digit);
                    out.add(
                            Step.placing(Technique.CAGE_SINGLE.rating(), holding(cage, digit), single),
                            cage.fits().size());
                }
            }
        }
    }

    /** Removes a digit that every combination has from the cells that see all of its places in the cage. */
    static void neededDigits(WorkingBoard board, Findings out) {
        for (OpenCage cage : board.cages().current()) {
            for (int rest = needed(cage); rest != 0; rest &= rest - 1) {
                out.add(clearing(board, cage, rest & -rest), cage.fits().size());
            }
        }
    }

    /** One step for all the digits that the cage needs, as a person sees them: 1+2+3 clears its box at once. */
    static Step clearingAll(WorkingBoard board, OpenCage cage) {
        return clearing(board, cage, needed(cage));
    }

    private static Step clearing(WorkingBoard board, OpenCage cage, int needed) {
        List<Candidate> removed = new ArrayList<>();
        DigitSet used = DigitSet.NONE;
        for (int digit : new DigitSet(needed)) {
            CellSet places = cage.blanks().intersect(board.cells(digit));
            CellSet seen = board.rules().commonPeers(places).intersect(board.cells(digit));
            if (places.size() > 1 && !seen.isEmpty()) {
                removed.addAll(Candidate.in(seen, digit));
                used = used.with(digit);
            }
        }
        return Step.removing(Technique.CAGE_DIGIT.rating(), cage.pattern(cage.fits(), used, List.of()), removed);
    }

    /** The step that removes the candidates with which the other blanks could not make up the sum. There may be none. */
    static Step fitting(OpenCage cage, Rating rating) {
        return Step.removing(rating, cage.pattern(cage.fits(), DigitSet.NONE, List.of()), cage.unused(cage.fits()));
    }

    private static void fit(WorkingBoard board, int fewest, int most, Rating rating, Findings out) {
        for (OpenCage cage : board.cages().current()) {
            int size = cage.blanks().size();
            if (size >= fewest
                    && size <= most
                    && out.wants(rating, size)
                    && !cage.unused(cage.fits()).isEmpty()) {
                out.add(fitting(cage, rating), size);
            }
        }
    }

    private static int needed(OpenCage cage) {
        int needed = cage.blanks().size() > 1 && !cage.fits().isEmpty() ? DigitSet.ANY.mask() : 0;
        for (OpenCage.Fit fit : cage.fits()) {
            needed &= fit.combination().mask();
        }
        return needed;
    }

    private static Pattern holding(OpenCage cage, int digit) {
        return cage.pattern(cage.fits(), DigitSet.of(digit), List.of());
    }

    private static Pattern bySumAlone(OpenCage cage) {
        List<DigitSet> sets = List.copyOf(cage.combinations());
        return new Pattern.Caged(
                cage.house(), cage.blanks(), cage.total(), sets, OpenCage.union(sets), false, List.of());
    }
}
