package nonet.engine.logic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.House;
import nonet.engine.logic.Inference.Claim;
import org.jspecify.annotations.Nullable;

/** The almost locked sets of a position, and what the finders that use them all need to know. */
final class AlmostLockedSets {
    /** A set with its places for each digit, and the digit's other places that see all of those. */
    static final class Member {
        final AlmostLockedSet set;
        private final CellSet[] places;
        private final CellSet[] seeing;

        private Member(WorkingBoard board, AlmostLockedSet set) {
            this.set = set;
            places = new CellSet[board.size()];
            seeing = new CellSet[board.size()];
            for (int digit = 1; digit <= board.size(); digit++) {
                CellSet own = board.cells(digit).intersect(set.cells());
                places[digit - 1] = own;
                seeing[digit - 1] = own.isEmpty()
                        ? CellSet.NONE
                        : board.rules().commonPeers(own).intersect(board.cells(digit));
            }
        }

        int size() {
            return set.cells().size();
        }

        CellSet places(int digit) {
            return places[digit - 1];
        }

        CellSet seeing(int digit) {
            return seeing[digit - 1];
        }

        Claim claim(int digit, boolean holds) {
            return new Claim(places(digit), digit, holds);
        }

        /** Having lost one digit, the set needs the other. */
        Inference needs(int digit, int lost) {
            return new Inference(claim(digit, true), List.of(claim(lost, false)), null, set);
        }
    }

    private AlmostLockedSets() {}

    /** The sets, smallest first. Those with a naked subset inside are left out, since they work as well without it. */
    static List<Member> of(WorkingBoard board) {
        Set<AlmostLockedSet> sets = new LinkedHashSet<>();
        for (House house : board.houses()) {
            int[] masks = Combinations.cellMasks(board, house.index());
            int open = board.openPlaces(house.index());
            List<Integer> locked = new ArrayList<>();
            // The subsets of the open places in rising order, so that each comes after its own subsets.
            for (int places = open & -open; places != 0; places = (places - open) & open) {
                int chosen = places;
                int digits = Combinations.union(masks, chosen);
                int spare = Integer.bitCount(digits) - Integer.bitCount(chosen);
                if (spare <= 0) {
                    locked.add(chosen);
                } else if (spare == 1 && locked.stream().noneMatch(inner -> (inner & ~chosen) == 0)) {
                    sets.add(new AlmostLockedSet(board.cellsAt(house.index(), chosen), new DigitSet(digits)));
                }
            }
        }
        return sets.stream()
                .map(set -> new Member(board, set))
                .sorted(Comparator.comparingInt(Member::size))
                .toList();
    }

    /** A house, perhaps a partial one, that holds both groups of cells, if there is one. */
    static @Nullable House meeting(WorkingBoard board, CellSet one, CellSet other) {
        List<House> shared = board.rules().sharedHouses(one.union(other));
        return shared.isEmpty() ? null : shared.get(0);
    }

    /** Adds the digit in each of the cells to a set of candidates, numbered as in {@link LinkGraph}. */
    static void add(BitSet candidates, CellSet cells, int digit) {
        for (Cell cell : cells) {
            candidates.set(LinkGraph.node(cell.index(), digit));
        }
    }
}
