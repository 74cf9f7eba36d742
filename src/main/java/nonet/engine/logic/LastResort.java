package nonet.engine.logic;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;

/**
 * The step for a hint where no pattern or plain chain is left: a forcing chain or a proof or, if it is simpler, a step of a
 * technique that does not {@linkplain Technique#rates rate}.
 */
final class LastResort {

    private static final List<Technique> SINGLES =
            List.of(Technique.HIDDEN_SINGLE_BOX, Technique.HIDDEN_SINGLE_LINE, Technique.NAKED_SINGLE);

    /**
     * A step that might be offered. It makes progress if it removes a candidate that the replaced step would have
     * removed, or leaves a single to place.
     */
    private record Option(Step step, boolean makesProgress) {}

    private LastResort() {}

    static Step at(Candidates position, Grid solution) {
        WorkingBoard board = new WorkingBoard(position);
        Optional<Step> forcing = Finders.easiest(board, Technique.TRIAL.tenths() - 1, Set.of());
        return simplest(forcing, position)
                .or(() -> forcing)
                .or(() -> new ProofSearch(board).best(solution))
                .orElseGet(() -> Finders.trial(board, solution));
    }

    private static Optional<Step> simplest(Optional<Step> forcing, Candidates before) {
        return Stream.of(Technique.values())
                .filter(technique -> !technique.rates())
                .flatMap(technique -> Logic.instances(technique, before).stream())
                .filter(step -> forcing.isEmpty() || effort(step) <= effort(forcing.get()))
                .map(step -> new Option(step, makesProgress(step, forcing, before)))
                .min(Comparator.comparing((Option option) -> !option.makesProgress)
                        .thenComparingInt(option -> effort(option.step)))
                .map(Option::step);
    }

    /** How much there is to keep in mind: the lines of a chain and the further cells of its sets, or else the cells. */
    private static int effort(Step step) {
        Pattern pattern = step.pattern();
        if (pattern instanceof Pattern.Proof proof) {
            return proof.lines().size();
        }
        int inSets =
                pattern.sets().stream().mapToInt(set -> set.cells().size() - 1).sum();
        return pattern.inferences().isEmpty()
                ? pattern.cells().size()
                : pattern.inferences().size() + inSets;
    }

    private static boolean makesProgress(Step step, Optional<Step> forcing, Candidates before) {
        Candidates after = step.applyTo(before);
        return forcing.stream().flatMap(next -> next.eliminations().stream()).anyMatch(step.eliminations()::contains)
                || SINGLES.stream()
                        .anyMatch(single -> !Logic.instances(single, after).isEmpty());
    }
}
