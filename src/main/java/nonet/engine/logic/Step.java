package nonet.engine.logic;

import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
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
        if (placements.isEmpty() || pattern.cells().size() > 1 || !technique().isDeduction()) {
            return true;
        }
        Candidates plain = Candidates.of(before.grid());
        for (Cell cell : before.grid().rules().cells()) {
            for (int digit : plain.get(cell).minus(before.get(cell))) {
                if (pattern.reliesOnAbsence(new Candidate(cell, digit))) {
                    return true;
                }
            }
        }
        return false;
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
