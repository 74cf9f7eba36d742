package nonet.engine.logic;

import java.util.List;
import java.util.function.BiConsumer;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.House;

/** Pairs, triples and quads: some cells of a house, and as many digits that must fill them. */
final class Subsets {
    private Subsets() {}

    static void naked(WorkingBoard board, int size, Technique technique, Findings out) {
        for (House house : board.houses()) {
            int index = house.index();
            if (Integer.bitCount(board.openPlaces(index)) > size && out.wants(technique)) {
                int[] masks = Combinations.cellMasks(board, index);
                Combinations.within(masks, size, size, (places, digits) -> {
                    if ((Combinations.union(masks, ~places) & digits) != 0) {
                        CellSet cells = board.cellsAt(index, places);
                        out.add(Step.removing(
                                technique.rating(),
                                new Pattern.Subset(house, cells, new DigitSet(digits), false),
                                board.candidates(house.cells().minus(cells), digits)));
                    }
                });
            }
        }
    }

    static void hidden(WorkingBoard board, int size, Technique technique, Findings out) {
        eachHidden(
                board,
                size,
                technique,
                out,
                (subset, extras) -> out.add(Step.removing(technique.rating(), subset, extras)));
    }

    /** Hidden subsets that leave another digit of their house a single place. */
    static void direct(WorkingBoard board, int size, Technique technique, Findings out) {
        eachHidden(board, size, technique, out, (subset, extras) -> {
            int house = subset.house().index();
            for (int digit = 1; digit <= board.size(); digit++) {
                CellSet places = board.cellsAt(house, board.places(house, digit));
                CellSet left = places.minus(subset.cells());
                if (left.size() == 1 && places.size() > 1) {
                    Pattern.Direct pattern = new Pattern.Direct(
                            subset,
                            Candidate.in(places.minus(left), digit),
                            Singles.hiddenSingle(
                                    board.house(house), left.first().index(), digit));
                    out.add(Step.placing(technique.rating(), pattern, new Candidate(left.first(), digit)));
                }
            }
        });
    }

    /** Visits the hidden subsets whose cells have other candidates too. */
    private static void eachHidden(
            WorkingBoard board,
            int size,
            Technique technique,
            Findings out,
            BiConsumer<Pattern.Subset, List<Candidate>> visitor) {
        for (House house : board.houses()) {
            int index = house.index();
            if (Integer.bitCount(board.openPlaces(index)) > size && out.wants(technique)) {
                int[] masks = Combinations.digitMasks(board, index);
                Combinations.within(masks, size, size, (digits, places) -> {
                    if ((Combinations.union(masks, ~digits) & places) != 0) {
                        CellSet cells = board.cellsAt(index, places);
                        visitor.accept(
                                new Pattern.Subset(house, cells, new DigitSet(digits), true),
                                board.candidates(cells, ~digits));
                    }
                });
            }
        }
    }
}
