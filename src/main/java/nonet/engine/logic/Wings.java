package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.House;

/** Wings: one of a few cells must hold a certain digit, so a cell that sees all of them cannot. */
final class Wings {
    private Wings() {}

    /** XY-Wings have a pivot with two candidates, XYZ-Wings one with three. */
    static void small(WorkingBoard board, int pivotSize, Technique technique, Findings out) {
        CellSet pairs = board.cellsOfSize(2, 2);
        for (Cell pivot : board.cellsOfSize(pivotSize, pivotSize)) {
            int centre = board.mask(pivot.index());
            List<Cell> pincers = pairs.intersect(board.rules().peers(pivot)).toList();
            for (int i = 0; i < pincers.size(); i++) {
                for (Cell second : pincers.subList(i + 1, pincers.size())) {
                    Cell first = pincers.get(i);
                    int one = board.mask(first.index());
                    int other = board.mask(second.index());
                    int shared = one & other;
                    if (Integer.bitCount(shared) == 1 && (one | other) == (centre | shared)) {
                        DigitSet digits = new DigitSet(one | other);
                        Pattern wing = new Pattern.Wing(pivot, first, second, digits, WorkingBoard.lowestDigit(shared));
                        out.add(Step.removing(technique.rating(), wing, seeingAll(board, wing.cells(), shared)));
                    }
                }
            }
        }
    }

    /** Wings of {@code size} cells: an almost locked set and a two-candidate partner. */
    static void large(WorkingBoard board, int size, Technique technique, Findings out) {
        CellSet pairs = board.cellsOfSize(2, 2);
        for (House house : board.houses()) {
            CellSet outside = pairs.minus(house.cells());
            Combinations.within(Combinations.cellMasks(board, house.index()), size - 1, size, (places, digits) -> {
                if (Integer.bitCount(digits) < size) {
                    return;
                }
                CellSet set = board.cellsAt(house.index(), places);
                for (Cell partner : outside) {
                    if ((board.mask(partner.index()) & ~digits) == 0) {
                        tryPartner(board, technique, house, set, new DigitSet(digits), partner, out);
                    }
                }
            });
        }
    }

    private static void tryPartner(
            WorkingBoard board,
            Technique technique,
            House house,
            CellSet set,
            DigitSet digits,
            Cell partner,
            Findings out) {
        int pair = board.mask(partner.index());
        int links = pair;
        for (Cell unseen : set.minus(board.rules().peers(partner))) {
            links &= ~board.mask(unseen.index());
        }
        if (links == 0) {
            return;
        }
        // If the partner sees all places of both its digits, no digit repeats in the wing, so the wing holds them all.
        int locked = links == pair ? digits.mask() : pair & ~links;
        List<Candidate> eliminations = seeingAll(board, set.with(partner), locked);
        if (!eliminations.isEmpty()) {
            Pattern wing = new Pattern.AlmostLocked(house, set, digits, partner, new DigitSet(links));
            out.add(Step.removing(rate(board, technique, set), wing, eliminations));
        }
    }

    /** Sudoku Explainer rates a wing highest when its fullest cell has three candidates. */
    private static Rating rate(WorkingBoard board, Technique technique, CellSet set) {
        int fullest = 0;
        for (Cell cell : set) {
            fullest = Math.max(fullest, board.digits(cell).size());
        }
        int most = technique == Technique.WXYZ_WING ? 1 : technique == Technique.VWXYZ_WING ? 2 : 0;
        return new Rating(technique.tenths() + Math.max(0, most - Math.abs(fullest - 3)), technique);
    }

    /** For each of the digits, its candidates outside the wing that see all of its places inside. */
    private static List<Candidate> seeingAll(WorkingBoard board, CellSet wing, int digits) {
        List<Candidate> eliminations = new ArrayList<>();
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            int digit = WorkingBoard.lowestDigit(rest);
            CellSet places = board.cells(digit);
            eliminations.addAll(Candidate.in(
                    board.rules().commonPeers(places.intersect(wing)).intersect(places), digit));
        }
        return eliminations;
    }
}
