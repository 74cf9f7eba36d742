package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.logic.HouseTables.Crossing;
import nonet.engine.logic.Pattern.SueDeCoq.Side;

/**
 * Sue de Coq: cells where a line crosses a box have two or more digits too many, and other cells of the line and of the
 * box take those away, each side different ones.
 */
final class SueDeCoqs {
    private final WorkingBoard board;
    private final SimplestSteps steps;

    private SueDeCoqs(WorkingBoard board) {
        this.board = board;
        this.steps = new SimplestSteps(board);
    }

    static void find(WorkingBoard board, Findings out) {
        SueDeCoqs finder = new SueDeCoqs(board);
        for (Crossing crossing : board.tables().fromLines) {
            SimplestSteps.stopIfInterrupted();
            int open = crossing.inBase() & board.openPlaces(crossing.base());
            for (int places = open; places != 0; places = places - 1 & open) {
                if (Integer.bitCount(places) > 1) {
                    finder.tryCells(crossing, places);
                }
            }
        }
        finder.steps.addTo(out);
    }

    private void tryCells(Crossing crossing, int places) {
        CellSet cells = board.cellsAt(crossing.base(), places);
        DigitSet digits = new DigitSet(Combinations.union(Combinations.cellMasks(board, crossing.base()), places));
        if (digits.size() < cells.size() + 2) {
            return;
        }
        List<Side> inBox = sides(crossing.cover(), cells, digits);
        for (Side line : sides(crossing.base(), cells, digits)) {
            for (Side box : inBox) {
                DigitSet spare = digits.minus(line.digits()).minus(box.digits());
                // A digit that the crossing lacks may be on both sides, and can then be used twice.
                int uses = line.digits().size() + box.digits().size() + spare.size();
                if (uses == cells.size() + line.cells().size() + box.cells().size()
                        && line.digits()
                                .intersect(box.digits())
                                .intersect(digits)
                                .isEmpty()
                        && !line.cells().intersects(box.cells())) {
                    offer(new Pattern.SueDeCoq(cells, line, box, spare));
                }
            }
        }
    }

    /** The other cells of the house that would take some of the digits from these cells, though not always the same. */
    private List<Side> sides(int house, CellSet cells, DigitSet digits) {
        int[] masks = Combinations.cellMasks(board, house);
        int open = board.openPlaces(house) & ~board.tables().places(house, cells);
        List<Side> sides = new ArrayList<>();
        for (int places = open; places != 0; places = places - 1 & open) {
            DigitSet own = new DigitSet(Combinations.union(masks, places));
            int count = Integer.bitCount(places);
            if (own.size() > count
                    && own.size() < count + cells.size()
                    && own.minus(digits).size() < count) {
                sides.add(new Side(board.house(house), board.cellsAt(house, places), own));
            }
        }
        return sides;
    }

    private void offer(Pattern.SueDeCoq pattern) {
        // Within one house the cells are just a naked subset.
        if (!board.rules().sharedHouses(pattern.cells()).isEmpty()) {
            return;
        }
        List<Candidate> eliminations = new ArrayList<>();
        for (Side side : List.of(pattern.line(), pattern.box())) {
            CellSet rest = side.house().cells().minus(pattern.crossing()).minus(side.cells());
            eliminations.addAll(
                    board.candidates(rest, side.digits().union(pattern.spare()).mask()));
        }
        steps.offer(
                Step.removing(
                        Technique.SUE_DE_COQ.rating(),
                        pattern,
                        eliminations.stream().distinct().toList()),
                pattern.cells().size());
    }
}
