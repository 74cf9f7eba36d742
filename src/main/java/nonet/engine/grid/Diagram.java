package nonet.engine.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import nonet.engine.rule.Automaton;

/**
 * The fillings that an {@link Automaton} allows, as a decision diagram. It has a layer of nodes before each cell and one after the
 * last. An edge carries digits for its cell, and every way from the first node to the last layer is a filling. Sets of digits are
 * masks, as in {@link DigitSet}.
 *
 * <pre>
 *   a thermometer of two cells and the digits 1 to 3:    o --1--> o --23--> o
 *                                                          \-2--> o --3---/
 * </pre>
 */
public final class Diagram {
    /** Nodes are numbered layer by layer, and edges node by node. Each array ends with the number of them all. */
    private final int[] firstNode;

    private final int[] firstEdge;
    private final int[] targets;
    private final int[] digits;

    Diagram(Automaton automaton, int length, int size) {
        firstNode = new int[length + 2];
        IntStream.Builder starts = IntStream.builder();
        IntStream.Builder ends = IntStream.builder();
        IntStream.Builder masks = IntStream.builder();
        int edges = 0;
        List<Set<Integer>> layers = states(automaton, length, size);
        for (int place = 0; place < length; place++) {
            firstNode[place + 1] = firstNode[place] + layers.get(place).size();
            Map<Integer, Integer> nodes = new HashMap<>();
            for (int state : layers.get(place + 1)) {
                // All accepting states are one node.
                nodes.put(state, firstNode[place + 1] + (place + 1 == length ? 0 : nodes.size()));
            }
            for (int state : layers.get(place)) {
                starts.add(edges);
                Map<Integer, Integer> digitsByTarget = new LinkedHashMap<>();
                for (int digit = 1; digit <= size; digit++) {
                    Integer target = nodes.get(automaton.next(state, place, digit));
                    if (target != null) {
                        digitsByTarget.put(target, digitsByTarget.getOrDefault(target, 0) | 1 << (digit - 1));
                    }
                }
                for (Map.Entry<Integer, Integer> edge : digitsByTarget.entrySet()) {
                    ends.add(edge.getKey());
                    masks.add(edge.getValue());
                    edges++;
                }
            }
        }
        firstNode[length + 1] = firstNode[length] + 1;
        firstEdge = starts.add(edges).build().toArray();
        targets = ends.build().toArray();
        digits = masks.build().toArray();
    }

    /**
     * Leaves each cell those of its options that are in some filling, whether or not the cells' digits may repeat.
     *
     * @return -1 if there is no filling, and otherwise the digits that all of them have
     */
    public int narrow(int[] options) {
        return trace(options)[0];
    }

    /**
     * Narrows the options. For each node that lies on a filling, it gives the digits that every way on from there has; for any
     * other, -1.
     */
    int[] trace(int[] options) {
        int length = options.length;
        boolean[] reached = new boolean[firstNode[length + 1]];
        reached[0] = true;
        for (int place = 0; place < length; place++) {
            for (int node = firstNode[place]; node < firstNode[place + 1]; node++) {
                for (int edge = firstEdge[node]; reached[node] && edge < firstEdge[node + 1]; edge++) {
                    reached[targets[edge]] |= (digits[edge] & options[place]) != 0;
                }
            }
        }
        int[] needed = new int[reached.length];
        Arrays.fill(needed, 0, firstNode[length], -1);
        for (int place = length - 1; place >= 0; place--) {
            int usable = 0;
            for (int node = firstNode[place]; node < firstNode[place + 1]; node++) {
                for (int edge = firstEdge[node]; reached[node] && edge < firstEdge[node + 1]; edge++) {
                    int open = digits[edge] & options[place];
                    if (open != 0 && needed[targets[edge]] >= 0) {
                        usable |= open;
                        needed[node] &= needed[targets[edge]] | (Integer.bitCount(open) == 1 ? open : 0);
                    }
                }
            }
            options[place] = usable;
        }
        return needed;
    }

    /** The node that the digit leads to from this one, or -1 if no filling goes that way. The first node is 0. */
    public int next(int node, int digit) {
        for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
            if ((digits[edge] >> (digit - 1) & 1) != 0) {
                return targets[edge];
            }
        }
        return -1;
    }

    int firstEdge(int node) {
        return firstEdge[node];
    }

    int target(int edge) {
        return targets[edge];
    }

    int digits(int edge) {
        return digits[edge];
    }

    /** For each layer, the states that lie on a filling. The first layer keeps its state even if there is none. */
    private static List<Set<Integer>> states(Automaton automaton, int length, int size) {
        List<Set<Integer>> layers = new ArrayList<>(List.of(Set.of(0)));
        for (int place = 0; place < length; place++) {
            Set<Integer> next = new LinkedHashSet<>();
            for (int state : layers.get(place)) {
                for (int digit = 1; digit <= size; digit++) {
                    next.add(automaton.next(state, place, digit));
                }
            }
            next.remove(Automaton.REJECT);
            layers.add(next);
        }
        layers.get(length).removeIf(state -> !automaton.accepts(state));
        for (int place = length - 1; place > 0; place--) {
            int at = place;
            layers.get(at)
                    .removeIf(state -> IntStream.rangeClosed(1, size)
                            .noneMatch(digit -> layers.get(at + 1).contains(automaton.next(state, at, digit))));
        }
        return layers;
    }
}
