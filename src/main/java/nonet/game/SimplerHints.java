package nonet.game;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nonet.engine.grid.Candidates;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;

/**
 * Replaces a hint that would be a forcing chain or a trial with a simpler step, if one of the techniques that do not
 * {@linkplain Technique#rates rate} has one.
 */
final class SimplerHints {
    private static final Set<Technique> LAST_RESORTS = EnumSet.of(
            Technique.NISHIO,
            Technique.CELL_FORCING_CHAIN,
            Technique.HOUSE_FORCING_CHAIN,
            Technique.DYNAMIC_FORCING_CHAIN,
            Technique.TRIAL);

    private static final List<Technique> SINGLES =
            List.of(Technique.HIDDEN_SINGLE_BOX, Technique.HIDDEN_SINGLE_LINE, Technique.NAKED_SINGLE);

    /**
     * A step that might be offered. It makes progress if it removes a candidate that the replaced step would have
     * removed, or leaves a single to place.
     */
    private record Option(Step step, boolean makesProgress) {}

    private SimplerHints() {}

    /** The step itself, or a simpler one. Every step takes a candidate away for good, so hints never go round. */
    static Step insteadOf(Step next, Candidates before) {
        if (!LAST_RESORTS.contains(next.technique())) {
            return next;
        }
        return Stream.of(Technique.values())
                .filter(technique -> !technique.rates())
                .flatMap(technique -> Logic.instances(technique, before).stream())
                .filter(step -> !next.technique().isDeduction() || effort(step) <= effort(next))
                .map(step -> new Option(step, makesProgress(step, next, before)))
                .min(Comparator.comparing((Option option) -> !option.makesProgress)
                        .thenComparingInt(option -> effort(option.step)))
                .map(Option::step)
                .orElse(next);
    }

    /** How much there is to keep in mind: the lines of a chain and the further cells of its sets, or else the cells. */
    private static int effort(Step step) {
        Pattern pattern = step.pattern();
        int inSets =
                pattern.sets().stream().mapToInt(set -> set.cells().size() - 1).sum();
        return pattern.inferences().isEmpty()
                ? pattern.cells().size()
                : pattern.inferences().size() + inSets;
    }

    private static boolean makesProgress(Step step, Step next, Candidates before) {
        Candidates after = step.applyTo(before);
        return next.eliminations().stream().anyMatch(step.eliminations()::contains)
                || SINGLES.stream()
                        .anyMatch(single -> !Logic.instances(single, after).isEmpty());
    }
}
