package nonet.engine.logic;

import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;

/** Pairs, triples and quads: some cells of a house, and as many digits that must fill them. */
final class Subsets {
    private interface HiddenVisitor {
        void visit(int house, int digits, int places);
    }

    private Subsets() {}

    static void naked(WorkingBoard board, int size, Technique technique, Findings out) {
        for (int next = -1; (next = board.houseBacklog().next(technique, next)) >= 0 && out.wants(technique); ) {
            int house = next;
            // The other cells of a naked subset are a hidden one. If that is smaller, it has been looked for already.
            if (Integer.bitCount(board.openPlaces(house)) > (out.seeks(technique) ? size : 2 * size - 1)) {
                int[] masks = Combinations.cellMasks(board, house);
                Combinations.within(masks, size, size, (places, digits) -> {
                    if ((Combinations.union(masks, ~places) & digits) != 0) {
                        CellSet cells = board.cellsAt(house, places);
                        out.add(Step.removing(
                                technique.rating(),
                                new Pattern.Subset(board.house(house), cells, new DigitSet(digits), false),
                                board.candidates(board.house(house).cells().minus(cells), digits)));
                    }
                });
            }
            if (out.isEmpty()) {
                board.houseBacklog().strike(technique, house);
            }
        }
    }

    static void hidden(WorkingBoard board, int size, Technique technique, Findings out) {
        // The other cells of a hidden subset are a naked one. If that is no larger, it has been looked for already.
        int mostSkipped = out.seeks(technique) ? size : 2 * size;
        eachHidden(board, size, mostSkipped, technique, out, (house, digits, places) -> {
            Pattern.Subset subset = hiddenSubset(board, house, digits, places);
            out.add(Step.removing(technique.rating(), subset, board.candidates(subset.cells(), ~digits)));
        });
    }

    /** Hidden subsets that leave another digit of their house a single place. */
    static void direct(WorkingBoard board, int size, Technique technique, Findings out) {
        eachHidden(board, size, size, technique, out, (house, digits, places) -> {
            for (int digit = 1; digit <= board.size(); digit++) {
                int lost = board.places(house, digit) & places;
                int left = board.places(house, digit) & ~places;
                if (Integer.bitCount(left) == 1 && lost != 0) {
                    int cell = board.cellAt(house, left);
                    Pattern.Direct pattern = new Pattern.Direct(
                            hiddenSubset(board, house, digits, places),
                            Candidate.in(board.cellsAt(house, lost), digit),
                            Singles.hiddenSingle(board.house(house), cell, digit));
                    out.add(Step.placing(technique.rating(), pattern, new Candidate(Cell.of(cell), digit)));
                }
            }
        });
    }

    /** Visits the hidden subsets whose cells have other candidates too, in the houses with more than so many blanks. */
    private static void eachHidden(
            WorkingBoard board, int size, int mostSkipped, Technique technique, Findings out, HiddenVisitor visitor) {
        for (int next = -1; (next = board.houseBacklog().next(technique, next)) >= 0 && out.wants(technique); ) {
            int house = next;
            if (Integer.bitCount(board.openPlaces(house)) > mostSkipped) {
                int[] masks = board.placesByDigit(house);
                Combinations.within(masks, size, size, (digits, places) -> {
                    if ((Combinations.union(masks, ~digits) & places) != 0) {
                        visitor.visit(house, digits, places);
                    }
                });
            }
            if (out.isEmpty()) {
                board.houseBacklog().strike(technique, house);
            }
        }
    }

    private static Pattern.Subset hiddenSubset(WorkingBoard board, int house, int digits, int places) {
        return new Pattern.Subset(board.house(house), board.cellsAt(house, places), new DigitSet(digits), true);
    }
}
