package nonet.engine.logic;

import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.engine.grid.Candidates;

/** One deduction: the pattern that was seen, and the digits that it places or rules out. */
public record Step(Rating rating, Pattern pattern, List<Candidate> placements, List<Candidate> eliminations) {
    public Step {
        placements = List.copyOf(placements);
        eliminations = List.copyOf(eliminations);
    }

    static Step placing(Rating rating, Pattern pattern, Candidate placement) {
        return new Step(rating, pattern, List.of(placement), List.of());
    }

    static Step removing(Rating rating, Pattern pattern, List<Candidate> eliminations) {
        return new Step(rating, pattern, List.of(), eliminations);
    }

    public Technique technique() {
        return rating.technique();
    }

    /** Whether the step takes pencil marks to see. A single does not, unless it rests on earlier eliminations. */
    public boolean needsNotes(Candidates before) {
        return placements.isEmpty()
                || pattern.cells().size() > 1
                || !technique().isDeduction()
                || Candidates.of(before.grid()).notIn(before).stream().anyMatch(pattern::reliesOnAbsence);
    }

    /** This step less the eliminations that the position has made already. Empty if nothing is left to do. */
    Optional<Step> within(Candidates position) {
        List<Candidate> left = eliminations.stream().filter(position::contains).toList();
        return left.isEmpty() && placements.isEmpty()
                ? Optional.empty()
                : Optional.of(new Step(rating, pattern, placements, left));
    }

    /** The candidates after this step. */
    public Candidates applyTo(Candidates before) {
        Candidates after = before.without(eliminations);
        for (Candidate placement : placements) {
            after = after.place(placement);
        }
        return after;
    }
}
