package nonet.engine.logic;

import static nonet.engine.logic.Consequences.fact;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.House;
import nonet.engine.logic.Consequences.Reach;

/** Finds an assumption that leads to a contradiction, or several that cover every case and lead to the same fact. */
final class ForcingChains {
    private final LinkGraph graph;
    private final Reach reach;
    private final Findings out;
    private final Map<Integer, Consequences> followed = new HashMap<>();

    private ForcingChains(WorkingBoard board, Reach reach, Findings out) {
        this.graph = new LinkGraph(board);
        this.reach = reach;
        this.out = out;
    }

    static void nishio(WorkingBoard board, Findings out) {
        new ForcingChains(board, Reach.ONE_DIGIT, out).refute(Technique.NISHIO, true);
    }

    static void plain(WorkingBoard board, Findings out) {
        new ForcingChains(board, Reach.STATIC, out)
                .tryEveryCase(Technique.CELL_FORCING_CHAIN, Technique.HOUSE_FORCING_CHAIN, 3);
    }

    static void dynamic(WorkingBoard board, Findings out) {
        Technique technique = Technique.DYNAMIC_FORCING_CHAIN;
        ForcingChains chains = new ForcingChains(board, Reach.DYNAMIC, out);
        chains.refute(technique, true);
        chains.refute(technique, false);
        chains.tryEveryCase(technique, technique, 2);
        for (int node : chains.graph.nodes()) {
            chains.agree(technique, List.of(fact(node, true), fact(node, false)), List.of());
        }
    }

    private void refute(Technique technique, boolean assumed) {
        for (int node : graph.nodes()) {
            Consequences consequences = follow(fact(node, assumed));
            List<BitSet> sides = consequences.contradiction();
            int length = length(sides);
            if (!sides.isEmpty() && out.wants(LinkGraph.rate(technique, length), length)) {
                BitSet both = sides.get(0);
                both.or(sides.get(1));
                offer(technique, length, consequences.explain(both), List.of(), fact(node, !assumed));
            }
        }
    }

    private void tryEveryCase(Technique forCells, Technique forHouses, int fewestCases) {
        WorkingBoard board = graph.board();
        for (Cell cell : board.cellsOfSizeFrom(fewestCases)) {
            agree(forCells, facts(board.candidates(CellSet.of(cell), DigitSet.ANY.mask())), List.of());
        }
        for (House house : board.houses()) {
            for (int digit = 1; digit <= board.size(); digit++) {
                if (Integer.bitCount(board.places(house.index(), digit)) >= fewestCases) {
                    agree(forHouses, facts(board.candidates(house.cells(), WorkingBoard.bit(digit))), List.of(house));
                }
            }
        }
    }

    private void agree(Technique technique, List<Integer> assumptions, List<House> houses) {
        if (!out.wants(technique)) {
            return;
        }
        List<Consequences> cases = assumptions.stream().map(this::follow).toList();
        BitSet common = (BitSet) cases.get(0).known().clone();
        cases.forEach(other -> common.and(other.known()));
        for (int fact = common.nextSetBit(0); fact >= 0; fact = common.nextSetBit(fact + 1)) {
            List<BitSet> supports = new ArrayList<>();
            for (Consequences each : cases) {
                supports.add(each.support(fact));
            }
            int length = length(supports);
            if (out.wants(LinkGraph.rate(technique, length), length)) {
                List<Inference> inferences = new ArrayList<>();
                for (int index = 0; index < cases.size(); index++) {
                    inferences.addAll(cases.get(index).explain(supports.get(index)));
                }
                offer(technique, length, inferences, houses, fact);
            }
        }
    }

    private void offer(Technique technique, int length, List<Inference> inferences, List<House> houses, int proven) {
        Rating rating = LinkGraph.rate(technique, length);
        Pattern pattern = new Pattern.Forcing(List.copyOf(inferences), houses);
        Candidate candidate = LinkGraph.candidate(proven / 2);
        out.add(
                Consequences.holds(proven)
                        ? Step.placing(rating, pattern, candidate)
                        : Step.removing(rating, pattern, List.of(candidate)),
                length);
    }

    private Consequences follow(int assumption) {
        return followed.computeIfAbsent(assumption, key -> new Consequences(graph, reach, key));
    }

    /** A chain's length as Sudoku Explainer counts it: the facts of all its branches, less two. */
    private static int length(List<BitSet> branches) {
        return branches.stream().mapToInt(BitSet::cardinality).sum() - 2;
    }

    private static List<Integer> facts(List<Candidate> candidates) {
        return candidates.stream()
                .map(candidate -> fact(LinkGraph.node(candidate.cell().index(), candidate.digit()), true))
                .toList();
    }
}
