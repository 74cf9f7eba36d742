package nonet.engine.logic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.House;
import nonet.engine.logic.AlmostLockedSets.Member;
import nonet.engine.logic.Inference.Claim;
import org.jspecify.annotations.Nullable;

/**
 * Links as in {@link LinkGraph}, between nodes that may have several cells: a digit's places where a line crosses a box,
 * or in an almost locked set. Such a node is true if any of its cells holds the digit.
 */
final class GroupGraph {
    /** If one node is false, the other is true: within the house, within the set, or else within their one cell. */
    record Strong(
            int from,
            int to,
            @Nullable House house,
            @Nullable AlmostLockedSet set,
            int extraCells) {}

    private final WorkingBoard board;
    private final boolean setsOnly;
    private final Map<Claim, Integer> numbers = new HashMap<>();
    private final List<Claim> nodes = new ArrayList<>();
    private final List<List<Strong>> strong = new ArrayList<>();
    private final List<BitSet> excluded = new ArrayList<>();
    private final List<int[]> weak = new ArrayList<>();

    /** With {@code setsOnly}, every strong link is a set, and every weak link one digit in one house. */
    GroupGraph(WorkingBoard board, boolean setsOnly) {
        this.board = board;
        this.setsOnly = setsOnly;
        for (House house : setsOnly ? List.<House>of() : board.houses()) {
            board.rules().digits().forEach(digit -> linkInHouse(house, digit));
        }
        AlmostLockedSets.of(board).forEach(this::linkInSet);
        for (Claim node : nodes) {
            CellSet seeing = board.rules().commonPeers(node.cells());
            excluded.add(excludedBy(node, seeing));
            weak.add(IntStream.range(0, nodes.size())
                    .filter(other -> excludes(node, seeing, nodes.get(other)))
                    .toArray());
        }
    }

    int size() {
        return nodes.size();
    }

    Claim claim(int node, boolean holds) {
        return new Claim(nodes.get(node).cells(), digit(node), holds);
    }

    int digit(int node) {
        return nodes.get(node).digit();
    }

    List<Strong> strong(int node) {
        return strong.get(node);
    }

    /** The nodes that are false if this one is true, in rising order. */
    int[] weak(int node) {
        return weak.get(node);
    }

    /** Whether some candidate is false if either node is true. */
    boolean excludeAny(int one, int other) {
        return excluded.get(one).intersects(excluded.get(other));
    }

    /** The candidates, numbered as in {@link LinkGraph}, that are false if either node is true. */
    BitSet excludedByBoth(int one, int other) {
        BitSet both = (BitSet) excluded.get(one).clone();
        both.and(excluded.get(other));
        return both;
    }

    /** The house or cage in which two weakly linked nodes meet, or null if they share a cell. */
    @Nullable
    House houseOf(int one, int other) {
        return digit(one) == digit(other)
                ? AlmostLockedSets.meeting(
                        board, nodes.get(one).cells(), nodes.get(other).cells())
                : null;
    }

    /** Links each split of the digit's places into two nodes. */
    private void linkInHouse(House house, int digit) {
        int places = board.places(house.index(), digit);
        for (int part = places - 1 & places; part > 0; part = part - 1 & places) {
            if (isNode(house, part) && isNode(house, places & ~part)) {
                int from = number(board.cellsAt(house.index(), part), digit);
                int to = number(board.cellsAt(house.index(), places & ~part), digit);
                strong.get(from).add(new Strong(from, to, house, null, Integer.bitCount(places) - 2));
            }
        }
    }

    private boolean isNode(House house, int places) {
        return IntStream.of(board.tables().groups[house.index()]).anyMatch(crossing -> (places & ~crossing) == 0);
    }

    private void linkInSet(Member member) {
        AlmostLockedSet set = setsOnly || member.size() > 1 ? member.set : null;
        List<Integer> ends = member.set.digits().toList().stream()
                .map(digit -> number(member.places(digit), digit))
                .toList();
        for (int from : ends) {
            for (int to : ends) {
                if (from != to) {
                    // A set is harder to see than a group of as many cells.
                    strong.get(from).add(new Strong(from, to, null, set, 2 * (member.size() - 1)));
                }
            }
        }
    }

    private int number(CellSet cells, int digit) {
        return numbers.computeIfAbsent(new Claim(cells, digit, true), node -> {
            nodes.add(node);
            strong.add(new ArrayList<>());
            return nodes.size() - 1;
        });
    }

    private boolean excludes(Claim node, CellSet seeing, Claim other) {
        if (node.digit() != other.digit()) {
            return !setsOnly
                    && node.cells().equals(other.cells())
                    && node.cells().size() == 1;
        }
        return seeing.containsAll(other.cells())
                && AlmostLockedSets.meeting(board, node.cells(), other.cells()) != null;
    }

    private BitSet excludedBy(Claim node, CellSet seeing) {
        BitSet candidates = new BitSet();
        AlmostLockedSets.add(candidates, seeing.intersect(board.cells(node.digit())), node.digit());
        if (!setsOnly && node.cells().size() == 1) {
            Cell cell = node.cells().first();
            DigitSet others = board.digits(cell).without(node.digit());
            others.forEach(digit -> candidates.set(LinkGraph.node(cell.index(), digit)));
        }
        return candidates;
    }
}
