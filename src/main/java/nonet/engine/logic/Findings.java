package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects what a finder sees: either every instance of one technique, or just the easiest step. */
final class Findings {
    private static final int LONGEST = 10_000;

    private final @Nullable Technique sought;
    private final List<Step> steps = new ArrayList<>();
    private int bestCost = Integer.MAX_VALUE;

    private Findings(@Nullable Technique sought) {
        this.sought = sought;
    }

    static Findings easiest() {
        return new Findings(null);
    }

    static Findings every(Technique technique) {
        return new Findings(technique);
    }

    /** A search for the same, with nothing found yet. */
    Findings sameSearch() {
        return new Findings(sought);
    }

    /** Whether this is a search for every instance of the technique. */
    boolean seeks(Technique technique) {
        return sought == technique;
    }

    /** Whether such a step would be kept; finders ask before they go to the trouble of building it. */
    boolean wants(Rating rating, int length) {
        return sought == null ? cost(rating, length) < bestCost : rating.technique() == sought;
    }

    boolean wants(Technique technique) {
        return wants(technique.rating(), 0);
    }

    void add(Step step) {
        add(step, 0);
    }

    /** Offers a step. Of two with the same rating the shorter wins, and then the earlier. */
    void add(Step step, int length) {
        boolean useful = !step.placements().isEmpty() || !step.eliminations().isEmpty();
        if (useful && wants(step.rating(), length)) {
            if (sought == null) {
                steps.clear();
                bestCost = cost(step.rating(), length);
            }
            steps.add(step);
        }
    }

    boolean isEmpty() {
        return steps.isEmpty();
    }

    List<Step> steps() {
        return steps;
    }

    private static int cost(Rating rating, int length) {
        return rating.tenths() * LONGEST + length;
    }
}
