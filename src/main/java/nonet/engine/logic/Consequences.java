package nonet.engine.logic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import nonet.engine.grid.House;
import nonet.engine.logic.Inference.Claim;
import org.jspecify.annotations.Nullable;

/**
 * All that follows by singles from one assumption, found breadth first and up to the first contradiction. A fact is
 * {@code 2 * node}, plus one if the node is true.
 */
final class Consequences {
    /** How much the reasoning may use. */
    enum Reach {
        /** Only the assumption's digit, remembering what was ruled out on the way. */
        ONE_DIGIT,
        /** Only links that the position has from the start. */
        STATIC,
        /** Every digit, remembering what was ruled out on the way. */
        DYNAMIC
    }

    private static final int IN_CELL = -1;

    private final LinkGraph graph;
    private final WorkingBoard board;
    private final Reach reach;
    private final BitSet known;
    private final short[] order;

    /** Why a fact holds. For a false node: the fact that excludes it. For a true one: its house, or IN_CELL. */
    private final short[] reason;

    private int count;
    private int contradiction = -1;

    Consequences(LinkGraph graph, Reach reach, int assumption) {
        this.graph = graph;
        this.board = graph.board();
        this.reach = reach;
        reason = new short[2 * LinkGraph.nodeCount(board)];
        known = new BitSet(reason.length);
        // Each candidate is learnt once, but for the one of a contradiction.
        order = new short[graph.nodes().length + 1];
        byte[] lostInCell = new byte[board.indexCount()];
        byte[] lostInHouse = new byte[board.houses().size() * board.size()];
        learn(assumption, 0);
        for (int next = 0; next < count && contradiction < 0; next++) {
            int fact = order[next];
            if (holds(fact)) {
                exclude(fact);
            } else {
                findLast(fact / 2, lostInCell, lostInHouse);
            }
        }
    }

    static int fact(int node, boolean holds) {
        return 2 * node + (holds ? 1 : 0);
    }

    static boolean holds(int fact) {
        return fact % 2 == 1;
    }

    BitSet known() {
        return known;
    }

    /** The facts that lead to a candidate being both true and false; none if that does not happen. */
    List<BitSet> contradiction() {
        return contradiction < 0 ? List.of() : List.of(support(contradiction), support(contradiction ^ 1));
    }

    /** The fact and all that it rests on. */
    BitSet support(int fact) {
        BitSet support = new BitSet(reason.length);
        gather(fact, support);
        return support;
    }

    /** The given facts in an order in which each follows from earlier ones. */
    List<Inference> explain(BitSet facts) {
        List<Inference> inferences = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            int fact = order[index];
            if (facts.get(fact)) {
                List<Claim> causes = new ArrayList<>();
                eachCause(fact, cause -> causes.add(claim(cause)));
                inferences.add(new Inference(claim(fact), causes, causes.isEmpty() ? null : house(fact)));
            }
        }
        return inferences;
    }

    private void exclude(int fact) {
        if (reach != Reach.ONE_DIGIT) {
            for (int mate : graph.cellMates(fact / 2)) {
                learn(fact(mate, false), fact);
            }
        }
        for (int rival : graph.rivals(fact / 2)) {
            learn(fact(rival, false), fact);
        }
    }

    /** After a node turned false: is one candidate left in its cell, or one place for its digit in a house? */
    private void findLast(int node, byte[] lostInCell, byte[] lostInHouse) {
        int cell = LinkGraph.cellIndex(node);
        int digit = LinkGraph.digit(node);
        if (reach != Reach.ONE_DIGIT && leavesOne(board.mask(cell), ++lostInCell[cell])) {
            learnLast(graph.cellMates(node), IN_CELL);
        }
        for (int house : board.housesOf(cell)) {
            if (leavesOne(board.places(house, digit), ++lostInHouse[house * board.size() + digit - 1])) {
                learnLast(othersInHouse(node, house), house);
            }
        }
    }

    private boolean leavesOne(int options, int lost) {
        return Integer.bitCount(options) - lost == 1 && (reach != Reach.STATIC || lost == 1);
    }

    /** The last option is the one not known to be false or, if all are, the one that was ruled out latest. */
    private void learnLast(int[] options, int where) {
        for (int node : options) {
            if (!known.get(fact(node, false))) {
                learn(fact(node, true), where);
                return;
            }
        }
        for (int index = count - 1; ; index--) {
            for (int node : options) {
                if (order[index] == fact(node, false)) {
                    learn(fact(node, true), where);
                    return;
                }
            }
        }
    }

    private void learn(int fact, int because) {
        if (contradiction < 0 && !known.get(fact)) {
            known.set(fact);
            reason[fact] = (short) because;
            order[count++] = (short) fact;
            if (known.get(fact ^ 1)) {
                contradiction = fact;
            }
        }
    }

    private void gather(int fact, BitSet support) {
        if (!support.get(fact)) {
            support.set(fact);
            eachCause(fact, cause -> gather(cause, support));
        }
    }

    private void eachCause(int fact, IntConsumer visitor) {
        if (fact == order[0]) {
            return;
        }
        if (!holds(fact)) {
            visitor.accept(reason[fact]);
            return;
        }
        for (int other : reason[fact] == IN_CELL ? graph.cellMates(fact / 2) : othersInHouse(fact / 2, reason[fact])) {
            visitor.accept(fact(other, false));
        }
    }

    private int[] othersInHouse(int node, int house) {
        int digit = LinkGraph.digit(node);
        int places = board.places(house, digit);
        int[] others = new int[Integer.bitCount(places) - 1];
        for (int index = 0; places != 0; places &= places - 1) {
            int other = LinkGraph.node(board.cellAt(house, places), digit);
            if (other != node) {
                others[index++] = other;
            }
        }
        return others;
    }

    private @Nullable House house(int fact) {
        if (holds(fact)) {
            return reason[fact] == IN_CELL ? null : board.house(reason[fact]);
        }
        return graph.houseOf(reason[fact] / 2, fact / 2, false);
    }

    private static Claim claim(int fact) {
        return LinkGraph.claim(fact / 2, holds(fact));
    }
}
