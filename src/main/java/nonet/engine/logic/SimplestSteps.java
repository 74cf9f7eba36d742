package nonet.engine.logic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps, for each candidate, the simplest step that removes it. Sets of cells combine in thousands of ways that all say
 * the same, and a player wants just one of those.
 */
final class SimplestSteps {
    private record Kept(Step step, int effort) {}

    private final @Nullable Kept[] kept;

    SimplestSteps(WorkingBoard board) {
        kept = new Kept[LinkGraph.nodeCount(board)];
    }

    /** Ends a long search whose thread was interrupted. */
    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** Whether a step that removes these candidates, numbered as in {@link LinkGraph}, might be kept. */
    boolean wants(BitSet removed, int effort) {
        for (int node = removed.nextSetBit(0); node >= 0; node = removed.nextSetBit(node + 1)) {
            if (beats(removed.cardinality(), effort, kept[node])) {
                return true;
            }
        }
        return false;
    }

    void offer(Rating rating, Pattern pattern, BitSet removed, int effort) {
        List<Candidate> eliminations = new ArrayList<>();
        removed.stream().forEach(node -> eliminations.add(LinkGraph.candidate(node)));
        offer(Step.removing(rating, pattern, eliminations), effort);
    }

    void offer(Step step, int effort) {
        Kept offered = new Kept(step, effort);
        for (Candidate gone : step.eliminations()) {
            int node = LinkGraph.node(gone.cell().index(), gone.digit());
            if (beats(step.eliminations().size(), effort, kept[node])) {
                kept[node] = offered;
            }
        }
    }

    /** Hands over the steps, simplest first. */
    void addTo(Findings out) {
        Stream.of(kept)
                .filter(Objects::nonNull)
                .distinct()
                .sorted(Comparator.comparingInt(Kept::effort))
                .forEach(each -> out.add(each.step()));
    }

    /** Of two steps that take the same effort, the one that removes more is better. */
    private static boolean beats(int removals, int effort, @Nullable Kept rival) {
        return rival == null
                || effort < rival.effort
                || (effort == rival.effort
                        && removals > rival.step.eliminations().size());
    }
}
