package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.House;

/** Wings: one of a few cells must hold a certain digit, so a cell that sees all of them cannot. */
final class Wings {
    private Wings() {}

    /** XY-Wings have a pivot with two candidates, XYZ-Wings one with three. */
    static void small(WorkingBoard board, int pivotSize, Technique technique, Findings out) {
        CellSet pairs = board.cellsOfSize(2, 2);
        int[] pincers = new int[pairs.size()];
        for (Cell pivot : pivotSize == 2 ? pairs : board.cellsOfSize(pivotSize, pivotSize)) {
            int centre = board.mask(pivot.index());
            int count = 0;
            for (Cell cell : pairs.intersect(board.rules().peers(pivot))) {
                if (Integer.bitCount(board.mask(cell.index()) & centre) == pivotSize - 1) {
                    pincers[count++] = cell.index();
                }
            }
            for (int first = 0; first < count; first++) {
                for (int second = first + 1; second < count; second++) {
                    tryPincers(board, technique, pivot, pincers[first], pincers[second], out);
                }
            }
        }
    }

    private static void tryPincers(
            WorkingBoard board, Technique technique, Cell pivot, int first, int second, Findings out) {
        int shared = board.mask(first) & board.mask(second);
        int digits = board.mask(first) | board.mask(second);
        if (Integer.bitCount(shared) == 1 && digits == (board.mask(pivot.index()) | shared) && out.wants(technique)) {
            CellSet cells = CellSet.of(pivot).with(Cell.of(first)).with(Cell.of(second));
            List<Candidate> eliminations = seeingAll(board, cells, shared);
            if (!eliminations.isEmpty()) {
                Pattern wing = new Pattern.Wing(
                        pivot, Cell.of(first), Cell.of(second), new DigitSet(digits), WorkingBoard.lowestDigit(shared));
                out.add(Step.removing(technique.rating(), wing, eliminations));
            }
        }
    }

    /** Wings of {@code size} cells: an almost locked set and a two-candidate partner. */
    static void large(WorkingBoard board, int size, Technique technique, Findings out) {
        CellSet pairs = board.cellsOfSize(2, 2);
        for (House house : board.houses()) {
            if (!out.wants(technique)) {
                return;
            }
            CellSet outside = pairs.minus(house.cells());
            Combinations.within(Combinations.cellMasks(board, house.index()), size - 1, size, (places, digits) -> {
                if (Integer.bitCount(digits) < size) {
                    return;
                }
                for (Cell partner : outside) {
                    if ((board.mask(partner.index()) & ~digits) == 0) {
                        tryPartner(board, technique, house, places, digits, partner, out);
                    }
                }
            });
        }
    }

    private static void tryPartner(
            WorkingBoard board, Technique technique, House house, int places, int digits, Cell partner, Findings out) {
        int pair = board.mask(partner.index());
        int links = pair;
        CellSet peers = board.rules().peers(partner);
        for (int rest = places; rest != 0 && links != 0; rest &= rest - 1) {
            int cell = board.cellAt(house.index(), rest);
            links &= peers.contains(Cell.of(cell)) ? -1 : ~board.mask(cell);
        }
        if (links == 0) {
            return;
        }
        // If the partner sees all places of both its digits, no digit repeats in the wing, so the wing holds them all.
        int locked = links == pair ? digits : pair & ~links;
        CellSet set = board.cellsAt(house.index(), places);
        List<Candidate> eliminations = seeingAll(board, set.with(partner), locked);
        if (!eliminations.isEmpty()) {
            Pattern wing = new Pattern.AlmostLocked(house, set, new DigitSet(digits), partner, new DigitSet(links));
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
            for (Cell cell : board.rules().commonPeers(places.intersect(wing)).intersect(places)) {
                eliminations.add(new Candidate(cell, digit));
            }
        }
        return eliminations;
    }
}
