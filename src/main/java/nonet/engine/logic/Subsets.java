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
        for (House house : House.ALL) {
            int index = house.index();
            if (Integer.bitCount(board.openPlaces(index)) > size && out.wants(technique)) {
                Combinations.within(Combinations.cellMasks(board, index), size, size, (places, digits) -> {
                    CellSet cells = WorkingBoard.cellsAt(index, places);
                    out.add(Step.removing(
                            technique.rating(),
                            new Pattern.Subset(house, cells, new DigitSet(digits), false),
                            board.candidates(house.cells().minus(cells), digits)));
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
            for (int digit = 1; digit <= 9; digit++) {
                CellSet places = WorkingBoard.cellsAt(house, board.places(house, digit));
                CellSet left = places.minus(subset.cells());
                if (left.size() == 1 && places.size() > 1) {
                    Pattern.Direct pattern = new Pattern.Direct(
                            subset,
                            Candidate.in(places.minus(left), digit),
                            Singles.hiddenSingle(house, left.first().index(), digit));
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
        for (House house : House.ALL) {
            int index = house.index();
            if (Integer.bitCount(board.openPlaces(index)) > size && out.wants(technique)) {
                Combinations.within(Combinations.digitMasks(board, index), size, size, (digits, places) -> {
                    CellSet cells = WorkingBoard.cellsAt(index, places);
                    List<Candidate> extras = board.candidates(cells, ~digits);
                    if (!extras.isEmpty()) {
                        visitor.accept(new Pattern.Subset(house, cells, new DigitSet(digits), true), extras);
                    }
                });
            }
        }
    }
}
