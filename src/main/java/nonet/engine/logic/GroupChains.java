package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import nonet.engine.cell.CellSet;
import nonet.engine.logic.GroupGraph.Strong;
import nonet.engine.logic.Inference.Claim;
import org.jspecify.annotations.Nullable;

/**
 * Chains through groups and almost locked sets. As in {@link Chains}, a breadth-first search from "this node is false"
 * reaches each "then that one is true" by a shortest chain; of those it takes the one with the fewest cells.
 */
final class GroupChains {
    /** What a strong link and the weak one before it take to follow, against one more cell in a group. */
    private static final int LINK_EFFORT = 3;

    /** A chain so far, by its last strong link. */
    private record Path(@Nullable Path earlier, Strong link, int length, int effort) {
        List<Strong> links() {
            List<Strong> links = new ArrayList<>(length);
            for (Path rest = this; rest != null; rest = rest.earlier) {
                links.add(rest.link);
            }
            Collections.reverse(links);
            return links;
        }

        /** Whether any of its links has a group or a set of several cells. */
        boolean isGrouped() {
            return effort > length * LINK_EFFORT;
        }
    }

    private final WorkingBoard board;
    private final Technique technique;
    private final GroupGraph graph;
    private final SimplestSteps steps;

    // For each node, the chain that makes it true, and the chain whose end makes it false.
    private final @Nullable Path[] toTrue;
    private final @Nullable Path[] toFalse;

    private GroupChains(WorkingBoard board, Technique technique) {
        this.board = board;
        this.steps = new SimplestSteps(board);
        this.technique = technique;
        this.graph = new GroupGraph(board, technique != Technique.GROUPED_CHAIN);
        this.toTrue = new Path[graph.size()];
        this.toFalse = new Path[graph.size()];
    }

    static void grouped(WorkingBoard board, Findings out) {
        new GroupChains(board, Technique.GROUPED_CHAIN).find(2, 10, out);
    }

    static void ofThreeSets(WorkingBoard board, Findings out) {
        new GroupChains(board, Technique.ALS_XY_WING).find(3, 3, out);
    }

    static void ofMoreSets(WorkingBoard board, Findings out) {
        new GroupChains(board, Technique.ALS_CHAIN).find(4, 6, out);
    }

    /** Finds the chains with from {@code fewest} to {@code most} strong links. */
    private void find(int fewest, int most, Findings out) {
        for (int start = 0; start < graph.size(); start++) {
            SimplestSteps.stopIfInterrupted();
            Arrays.fill(toTrue, null);
            Arrays.fill(toFalse, null);
            List<Integer> falseNodes = List.of(start);
            for (int length = 1; length <= most && !falseNodes.isEmpty(); length++) {
                List<Path> paths = reachTrue(falseNodes, length);
                for (Path path : length >= fewest ? paths : List.<Path>of()) {
                    conclude(start, path);
                }
                falseNodes = length < most ? reachFalse(start, paths) : List.of();
            }
        }
        steps.addTo(out);
    }

    private List<Path> reachTrue(List<Integer> falseNodes, int length) {
        List<Integer> reached = new ArrayList<>();
        for (int node : falseNodes) {
            Path earlier = toFalse[node];
            for (Strong link : graph.strong(node)) {
                int effort = (earlier == null ? 0 : earlier.effort) + LINK_EFFORT + link.extraCells();
                Path known = toTrue[link.to()];
                if (known == null) {
                    reached.add(link.to());
                }
                if (isBetter(length, effort, known)) {
                    toTrue[link.to()] = new Path(earlier, link, length, effort);
                }
            }
        }
        return reached.stream()
                .map(node -> Objects.requireNonNull(toTrue[node]))
                .toList();
    }

    private List<Integer> reachFalse(int start, List<Path> paths) {
        List<Integer> reached = new ArrayList<>();
        for (Path path : paths) {
            for (int node : graph.weak(path.link.to())) {
                if (node != start && isBetter(path.length, path.effort, toFalse[node])) {
                    if (toFalse[node] == null) {
                        reached.add(node);
                    }
                    toFalse[node] = path;
                }
            }
        }
        return reached;
    }

    private static boolean isBetter(int length, int effort, @Nullable Path known) {
        return known == null || (known.length == length && effort < known.effort);
    }

    private void conclude(int start, Path path) {
        int end = path.link.to();
        if (!path.isGrouped()) {
            return;
        }
        if (technique == Technique.GROUPED_CHAIN && Arrays.binarySearch(graph.weak(start), end) >= 0) {
            offer(path, true, excludedByLoop(path.links()));
        } else if (graph.excludeAny(start, end)) {
            offer(path, false, graph.excludedByBoth(start, end));
        }
    }

    /** In a loop exactly one end of each link is true, so a set has one of its two links and all of its other digits. */
    private BitSet excludedByLoop(List<Strong> links) {
        BitSet removed = new BitSet();
        for (int index = 0; index < links.size(); index++) {
            Strong link = links.get(index);
            removed.or(graph.excludedByBoth(
                    link.to(), links.get((index + 1) % links.size()).from()));
            AlmostLockedSet set = link.set();
            if (set != null) {
                for (int digit : set.digits().without(graph.digit(link.from())).without(graph.digit(link.to()))) {
                    CellSet places = board.cells(digit);
                    CellSet seeing = board.rules().commonPeers(places.intersect(set.cells()));
                    AlmostLockedSets.add(removed, seeing.intersect(places), digit);
                }
            }
        }
        return removed;
    }

    private void offer(Path path, boolean closed, BitSet removed) {
        if (!steps.wants(removed, path.effort)) {
            return;
        }
        List<Strong> links = path.links();
        if (hasAnotherName(links) || crossesItself(links, removed)) {
            return;
        }
        List<Inference> inferences = new ArrayList<>();
        int last = -1;
        for (Strong link : links) {
            Claim lost = graph.claim(link.from(), false);
            inferences.add(
                    last < 0
                            ? Inference.assume(lost)
                            : new Inference(lost, List.of(graph.claim(last, true)), graph.houseOf(last, link.from())));
            inferences.add(new Inference(graph.claim(link.to(), true), List.of(lost), link.house(), link.set()));
            last = link.to();
        }
        Pattern chain = new Pattern.Chain(
                List.copyOf(inferences),
                closed,
                closed ? graph.houseOf(last, links.get(0).from()) : null);
        Rating rating =
                technique == Technique.ALS_XY_WING ? technique.rating() : LinkGraph.rate(technique, 2 * path.length);
        steps.offer(rating, chain, removed, path.effort);
    }

    /** Two links in houses on one digit are a grouped turbot fish, and two sets an ALS-XZ. */
    private boolean hasAnotherName(List<Strong> links) {
        Strong first = links.get(0);
        Strong second = links.get(1);
        return links.size() == 2
                && (first.house() == null) == (second.house() == null)
                && graph.digit(first.to()) == graph.digit(second.from());
    }

    /** A chain that meets a candidate twice, other than at its two ends, is sound but hard to follow. */
    private boolean crossesItself(List<Strong> links, BitSet removed) {
        BitSet met = (BitSet) removed.clone();
        addTo(met, links.get(0).from());
        addTo(met, links.get(links.size() - 1).to());
        for (int index = 1; index < links.size(); index++) {
            if (!addTo(met, links.get(index - 1).to())
                    || !addTo(met, links.get(index).from())) {
                return true;
            }
        }
        return false;
    }

    /** Adds the node's candidates, and tells whether all were new. */
    private boolean addTo(BitSet met, int node) {
        Claim claim = graph.claim(node, true);
        int before = met.cardinality();
        AlmostLockedSets.add(met, claim.cells(), claim.digit());
        return met.cardinality() == before + claim.cells().size();
    }
}
