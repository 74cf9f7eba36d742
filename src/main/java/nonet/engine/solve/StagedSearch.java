package nonet.engine.solve;

import java.util.Collection;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import org.jspecify.annotations.Nullable;

/**
 * The bounded search for one set of rules. Most Killers are solved sooner than all of their implied sums are worked
 * out, so a short search with few of them comes first.
 */
final class StagedSearch {
    /** How many constraints the short search may revise. */
    private static final long SHORT_BUDGET = 4000;

    /** The full search's budget takes a few seconds, and is about ten times what the hardest Killers need. */
    private static final long FULL_BUDGET = 12_000_000;

    private final Rules rules;
    private final GeneralSearch quick;
    private @Nullable GeneralSearch thorough;

    StagedSearch(Rules rules) {
        this.rules = rules;
        quick = new GeneralSearch(rules, Constraints.few(rules), SHORT_BUDGET);
    }

    Rules rules() {
        return rules;
    }

    /** Counts solutions up to the limit, and adds them to the list if there is one. */
    int run(Grid grid, Collection<Candidate> excluded, int limit, @Nullable List<Grid> found) {
        try {
            return quick.run(grid, excluded, limit, found);
        } catch (GaveUpException needsMore) {
            if (found != null) {
                found.clear();
            }
            if (thorough == null) {
                thorough = new GeneralSearch(rules, Constraints.all(rules), FULL_BUDGET);
            }
            return thorough.run(grid, excluded, limit, found);
        }
    }
}
