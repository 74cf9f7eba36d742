package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects what a finder sees: every step, every instance of one technique, or just the easiest step. */
final class Findings {
    private static final int LONGEST = 10_000;

    private final @Nullable Technique sought;
    private final boolean keepsAll;
    private final List<Step> steps = new ArrayList<>();
    private int bestCost = Integer.MAX_VALUE;

    private Findings(@Nullable Technique sought, boolean keepsAll) {
        this.keepsAll = keepsAll;
        this.sought = sought;
    }

    static Findings easiest() {
        return new Findings(null, false);
    }

    /** Every step that the search for the easiest would look at. */
    static Findings all() {
        return new Findings(null, true);
    }

    static Findings every(Technique technique) {
        return new Findings(technique, true);
    }

    /** A search for the same, with nothing found yet. */
    Findings sameSearch() {
        return new Findings(sought, keepsAll);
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
            if (!keepsAll) {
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
