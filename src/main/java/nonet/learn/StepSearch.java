package nonet.learn;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Candidates;
import nonet.engine.logic.AllSteps;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;

/**
 * The search for every step that a position allows. It goes a technique at a time, the easiest first.
 *
 * <p>A position has thousands of chains, but they say the same few things. So these count as repeats, and are left out:
 *
 * <ul>
 *   <li>of a technique's steps with the same result, all but the simplest;
 *   <li>a step that an easier technique makes from the same cells;
 *   <li>a forcing chain, or a chain through sums, whose result an easier step brings about too.
 * </ul>
 *
 * @param waiting the techniques that are still to be tried
 * @param steps those found, technique after technique, and within each the simplest first
 * @param repeats how many were left out
 */
public record StepSearch(Candidates candidates, List<Technique> waiting, List<Step> steps, int repeats)
        implements Search {
    private static final Comparator<Step> SIMPLEST_FIRST = Comparator.<Step>comparingInt(
                    step -> step.rating().tenths())
            .thenComparingInt(step -> step.pattern().inferences().size())
            .thenComparingInt(step -> step.pattern().cells().size())
            .thenComparingInt(step -> -step.eliminations().size());

    private record Result(Set<Candidate> placements, Set<Candidate> eliminations) {
        Result(Step step) {
            this(Set.copyOf(step.placements()), Set.copyOf(step.eliminations()));
        }
    }

    private record Footprint(CellSet cells, Result result) {
        Footprint(Step step) {
            this(step.pattern().cells(), new Result(step));
        }
    }

    /** A search, not yet begun, with every technique that suits the board. */
    public static StepSearch of(Candidates candidates) {
        return of(candidates, List.of(Technique.values()));
    }

    /** A search of the position with those of the techniques that suit its board. */
    public static StepSearch of(Candidates candidates, List<Technique> techniques) {
        List<Technique> suitable = techniques.stream()
                .filter(technique -> technique.suits(candidates.grid().rules()))
                .sorted(Comparator.comparingInt(technique -> technique.rating().tenths()))
                .toList();
        return new StepSearch(candidates, suitable, List.of(), 0);
    }

    @Override
    public boolean isComplete() {
        return waiting.isEmpty();
    }

    @Override
    public StepSearch further() {
        List<Step> found = instances(waiting.get(0));
        List<Step> fresh = found.isEmpty() ? found : withoutRepeats(found);
        return new StepSearch(
                candidates,
                waiting.subList(1, waiting.size()),
                Stream.concat(steps.stream(), fresh.stream()).toList(),
                repeats + found.size() - fresh.size());
    }

    public StepSearch completed() {
        StepSearch search = this;
        while (!search.isComplete()) {
            search = search.further();
        }
        return search;
    }

    /**
     * Any false candidate can be refuted by a proof, so listing all proofs would say nothing. Just one is listed, and
     * only if no other technique found a step.
     */
    private List<Step> instances(Technique technique) {
        if (technique.isDeduction()) {
            return Logic.instances(technique, candidates);
        }
        return steps.isEmpty() ? AllSteps.proof(candidates).stream().toList() : List.of();
    }

    private List<Step> withoutRepeats(List<Step> found) {
        Map<Result, Step> simplest = new LinkedHashMap<>();
        for (Step step : found) {
            simplest.merge(new Result(step), step, BinaryOperator.minBy(SIMPLEST_FIRST));
        }
        Set<Footprint> made = steps.stream().map(Footprint::new).collect(Collectors.toSet());
        Result reached = reached();
        return simplest.values().stream()
                .filter(step -> !made.contains(new Footprint(step)))
                .filter(step -> !((step.pattern() instanceof Pattern.Forcing || step.pattern() instanceof Pattern.Proof)
                        && reached.placements.containsAll(step.placements())
                        && reached.eliminations.containsAll(step.eliminations())))
                .sorted(SIMPLEST_FIRST)
                .toList();
    }

    /** All that the steps so far place and remove. A placement removes its rivals. */
    private Result reached() {
        Result reached = new Result(new HashSet<>(), new HashSet<>());
        for (Step step : steps) {
            reached.placements.addAll(step.placements());
            reached.eliminations.addAll(step.eliminations());
        }
        for (Candidate placed : reached.placements) {
            reached.eliminations.addAll(Candidate.in(candidates.grid().rules().peers(placed.cell()), placed.digit()));
            candidates
                    .get(placed.cell())
                    .without(placed.digit())
                    .forEach(digit -> reached.eliminations.add(new Candidate(placed.cell(), digit)));
        }
        return reached;
    }
}
