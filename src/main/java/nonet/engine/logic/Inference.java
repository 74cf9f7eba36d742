package nonet.engine.logic;

import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;
import org.jspecify.annotations.Nullable;

/**
 * One link of a chain: a claim and the earlier claims that force it. An assumption has no causes.
 *
 * @param house where the rule applies, or null if it applies within the claim's own cell or the set
 * @param set the set that needs the claim's digit once it has lost the cause's, if that is the rule
 */
public record Inference(
        Claim claim,
        List<Claim> causes,
        @Nullable House house,
        @Nullable AlmostLockedSet set) {

    /**
     * A claim that the digit stands in one of the cells or, if {@code holds} is false, in none. Most have a single
     * cell.
     */
    public record Claim(CellSet cells, int digit, boolean holds) {}

    public Inference {
        causes = List.copyOf(causes);
    }

    /** A link within a house or a cell. */
    public Inference(Claim claim, List<Claim> causes, @Nullable House house) {
        this(claim, causes, house, null);
    }

    static Inference assume(Claim claim) {
        return new Inference(claim, List.of(), null);
    }

    /** A claim is true because its rivals are gone, so it depends on them. A false claim needs only its cause. */
    boolean reliesOnAbsence(Candidate gone) {
        if (causes.isEmpty() || !claim.holds()) {
            return false;
        }
        if (set != null) {
            return set.cells().contains(gone.cell());
        }
        return house == null
                ? claim.cells().contains(gone.cell())
                : gone.digit() == claim.digit() && house.contains(gone.cell());
    }
}
