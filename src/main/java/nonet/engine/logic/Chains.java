package nonet.engine.logic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;
import org.jspecify.annotations.Nullable;

/**
 * Chains and cycles of alternating strong and weak links. A breadth-first search from "this candidate is false"
 * reaches each "then that one is true" by a shortest chain.
 */
final class Chains {
    /** The links that a search may use. Styles with familiar names come first, so that they win a tie. */
    private enum Style {
        COLOURS(Technique.SIMPLE_COLOURING, null),
        ONE_DIGIT(Technique.X_CHAIN, Technique.X_CYCLE),
        SAME_PAIR(Technique.REMOTE_PAIR, null),
        W(Technique.W_WING, null),
        PAIRS(Technique.XY_CHAIN, Technique.Y_CYCLE),
        MIXED(Technique.MIXED_CHAIN, Technique.MIXED_CYCLE);

        final Technique chain;
        final @Nullable Technique cycle;

        Style(Technique chain, @Nullable Technique cycle) {
            this.chain = chain;
            this.cycle = cycle;
        }

        boolean linksInCell(int strongLinks) {
            return this != COLOURS && this != ONE_DIGIT && (this != W || strongLinks != 2);
        }

        boolean linksInHouse(int strongLinks) {
            return this != SAME_PAIR && this != PAIRS && (this != W || strongLinks == 2);
        }
    }

    private final LinkGraph graph;
    private final Findings out;

    // Kept once for "is false" and once for "is true": the number of the search that last reached a node, and the node
    // that it came from. Numbering the searches saves clearing the arrays.
    private final int[] falseIn;
    private final int[] trueIn;
    private final int[] beforeFalse;
    private final int[] beforeTrue;
    private final int[] falseNodes;
    private final int[] trueNodes;
    private int falseCount;
    private int trueCount;
    private int search;

    private Chains(WorkingBoard board, Findings out) {
        this.graph = new LinkGraph(board);
        this.out = out;
        int nodes = LinkGraph.nodeCount(board);
        falseIn = new int[nodes];
        trueIn = new int[nodes];
        beforeFalse = new int[nodes];
        beforeTrue = new int[nodes];
        falseNodes = new int[graph.nodes().length];
        trueNodes = new int[graph.nodes().length];
    }

    static void find(WorkingBoard board, Findings out) {
        Chains chains = new Chains(board, out);
        for (Style style : Style.values()) {
            for (int start : chains.graph.nodes()) {
                if (chains.canStart(start, style)) {
                    chains.searchFrom(start, style);
                }
            }
        }
    }

    private boolean canStart(int node, Style style) {
        return (style.linksInCell(1) && graph.partner(node).length > 0)
                || (style.linksInHouse(1) && graph.conjugates(node).length > 0);
    }

    private void searchFrom(int start, Style style) {
        search++;
        falseIn[start] = search;
        falseNodes[0] = start;
        falseCount = 1;
        for (int links = 1; falseCount > 0 && worthExtending(style, links); links++) {
            trueCount = 0;
            for (int index = 0; index < falseCount; index++) {
                int node = falseNodes[index];
                if (style.linksInCell(links) && (style != Style.SAME_PAIR || samePair(start, node))) {
                    reachTrue(node, graph.partner(node));
                }
                if (style.linksInHouse(links)) {
                    reachTrue(node, graph.conjugates(node));
                }
            }
            falseCount = 0;
            for (int index = 0; index < trueCount; index++) {
                int node = trueNodes[index];
                if (links > 1 && (node != start || out.seeks(style.chain))) {
                    conclude(start, node, links, style);
                }
                reachFalse(node, style == Style.COLOURS ? graph.conjugates(node) : graph.rivals(node));
                if (style == Style.MIXED) {
                    reachFalse(node, graph.cellMates(node));
                }
            }
        }
    }

    private boolean worthExtending(Style style, int links) {
        return (style != Style.W || links <= 3)
                && (out.wants(rateChain(style.chain, links), links)
                        || (style.cycle != null && out.wants(rateCycle(style.cycle, links), links)));
    }

    private void reachTrue(int from, int[] nodes) {
        for (int node : nodes) {
            if (trueIn[node] != search) {
                trueIn[node] = search;
                beforeTrue[node] = from;
                trueNodes[trueCount++] = node;
            }
        }
    }

    private void reachFalse(int from, int[] nodes) {
        for (int node : nodes) {
            if (falseIn[node] != search) {
                falseIn[node] = search;
                beforeFalse[node] = from;
                falseNodes[falseCount++] = node;
            }
        }
    }

    private void conclude(int start, int end, int links, Style style) {
        if (style.cycle != null && closes(start, end, style) && out.wants(rateCycle(style.cycle, links), links)) {
            offerCycle(rateCycle(style.cycle, links), path(end, links));
        }
        if (start == end || style == Style.SAME_PAIR || graph.bothExcludeAny(start, end)) {
            offerChain(start, end, links, style);
        }
    }

    private void offerCycle(Rating rating, int[] path) {
        Set<Candidate> eliminations = new LinkedHashSet<>();
        for (int index = 1; index < path.length; index += 2) {
            int next = path[(index + 1) % path.length];
            if (graph.bothExcludeAny(path[index], next)) {
                eliminations.addAll(graph.excludedByBoth(path[index], next));
            }
        }
        offer(rating, path, true, eliminations);
    }

    private void offerChain(int start, int end, int links, Style style) {
        boolean named = style == Style.W || style == Style.SAME_PAIR;
        if (named
                && (LinkGraph.digit(start) != LinkGraph.digit(end)
                        || !samePair(start, end)
                        || links < 3
                        || start == end)) {
            return;
        }
        List<Candidate> eliminations = graph.excludedByBoth(start, end);
        if (start == end) {
            // "If it is false, it is true": the candidate is true, and the rest of its cell goes too.
            eliminations = new ArrayList<>(eliminations);
            eliminations.addAll(graph.board()
                    .candidates(CellSet.of(LinkGraph.cell(start)), ~WorkingBoard.bit(LinkGraph.digit(start))));
        } else if (style == Style.SAME_PAIR) {
            // The ends of a remote pair hold both of its digits between them.
            eliminations = new ArrayList<>(eliminations);
            eliminations.addAll(graph.excludedByBoth(graph.partner(start)[0], graph.partner(end)[0]));
        }
        if (!eliminations.isEmpty() && out.wants(rateChain(style.chain, links), links)) {
            offer(rateChain(style.chain, links), path(end, links), false, eliminations);
        }
    }

    private boolean closes(int start, int end, Style style) {
        return graph.excludeEachOther(start, end)
                && (style == Style.MIXED || LinkGraph.cellIndex(start) != LinkGraph.cellIndex(end));
    }

    private boolean samePair(int one, int other) {
        return graph.board().mask(LinkGraph.cellIndex(one)) == graph.board().mask(LinkGraph.cellIndex(other));
    }

    /** The chain's nodes, false and true by turns. */
    private int[] path(int end, int links) {
        int[] path = new int[2 * links];
        path[path.length - 1] = end;
        for (int index = path.length - 1; index > 0; index--) {
            path[index - 1] = index % 2 == 1 ? beforeTrue[path[index]] : beforeFalse[path[index]];
        }
        return path;
    }

    private void offer(Rating rating, int[] path, boolean closed, Collection<Candidate> eliminations) {
        if (eliminations.isEmpty() || (!out.seeks(rating.technique()) && crossesItself(path, eliminations))) {
            return;
        }
        List<Inference> inferences = new ArrayList<>();
        inferences.add(Inference.assume(LinkGraph.claim(path[0], false)));
        for (int index = 1; index < path.length; index++) {
            boolean holds = index % 2 == 1;
            inferences.add(new Inference(
                    LinkGraph.claim(path[index], holds),
                    List.of(inferences.get(index - 1).claim()),
                    graph.houseOf(path[index - 1], path[index], holds)));
        }
        House closing = closed ? graph.houseOf(path[path.length - 1], path[0], false) : null;
        Pattern chain = new Pattern.Chain(List.copyOf(inferences), closed, closing);
        out.add(Step.removing(rating, chain, List.copyOf(eliminations)), path.length / 2);
    }

    /** A chain that meets a candidate twice is sound but contains a shorter one, so it is never the easiest step. */
    private static boolean crossesItself(int[] path, Collection<Candidate> eliminations) {
        BitSet used = new BitSet();
        eliminations.forEach(gone -> used.set(LinkGraph.node(gone.cell().index(), gone.digit())));
        for (int node : path) {
            if (used.get(node)) {
                return true;
            }
            used.set(node);
        }
        return false;
    }

    private static Rating rateChain(Technique technique, int links) {
        return LinkGraph.rate(technique, 2 * links);
    }

    private static Rating rateCycle(Technique technique, int links) {
        return LinkGraph.rate(technique, 2 * links - 2);
    }
}
