package nonet.engine.logic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;

/**
 * Finds a short {@link Argument}. It goes forward in rounds, each of which makes every elimination that the level allows,
 * until digits can be placed. From each such digit it works back to the steps that removed its premises, and then leaves
 * out any step without which the digit still follows.
 */
final class ArgumentSearch {
    /** No technique above this places a digit, until the forcing chains. */
    private static final int PLACING = Technique.RULE_OF_45_WIDE.tenths();

    private static final int LIGHT = Difficulty.EXPERT.highestTenths();

    /** The families up to the plain chains. Forcing chains are too many and too slow to list, and are a {@link LastResort}. */
    private static final int HEAVY = Technique.MIXED_CHAIN.tenths();

    /** A naked single that shows in the notes is seen right after the hidden ones. */
    private static final int NOTED_SINGLE = Technique.HIDDEN_SINGLE_LINE.tenths() + 1;

    /** A single is harder to see if more than the digits on the board make it one. */
    private static final int BEYOND_SCANNING = 4;

    /** How many digits of a round have their arguments shortened. */
    private static final int GOALS = 5;

    /** Leads that reach a digit, in order, and their effort. */
    private record Route(List<Lead> leads) {
        int effort() {
            return leads.stream().mapToInt(Lead::effort).sum();
        }
    }

    private final Candidates start;
    private final CellSet noted;
    private final int ceiling;
    private final List<Candidate> unscanned;

    /** For each candidate that has gone, the easiest lead of the round that removed it. */
    private final Map<Candidate, Lead> removers = new LinkedHashMap<>();

    private final List<Lead> crossingOff = new ArrayList<>();
    private Candidates reached;
    private int leads;

    ArgumentSearch(Candidates start, CellSet noted, Difficulty level) {
        this.start = start;
        this.noted = noted;
        this.ceiling = Math.max(level.highestTenths(), Technique.NAKED_SINGLE.tenths());
        this.unscanned = Candidates.of(start.grid()).notIn(start);
        this.reached = start;
    }

    Argument toNextDigit(Grid solution) {
        int[] ceilings = {Math.min(ceiling, LIGHT), LIGHT, Math.max(ceiling, LIGHT), Integer.MAX_VALUE};
        Optional<Route> best = bestRoute(cell -> true);
        while (best.isEmpty() && IntStream.of(ceilings).distinct().anyMatch(this::eliminate)) {
            best = bestRoute(cell -> true);
        }
        if (best.isEmpty()) {
            return argument(shortened(workBack(lead(LastResort.at(reached, solution)))));
        }
        Route route = best.get();
        // One more round may show a better digit.
        if (route.leads.size() > 2 && eliminate(ceilings[0])) {
            int toBeat = route.effort();
            route = bestRoute(cell -> true)
                    .filter(other -> other.effort() < toBeat)
                    .orElse(route);
        }
        return argument(route);
    }

    Optional<Argument> toCell(Cell cell, int mostSteps) {
        Optional<Route> route = bestRoute(cell::equals);
        for (int round = 1; route.isEmpty() && round < mostSteps && eliminate(Math.min(ceiling, LIGHT)); round++) {
            route = bestRoute(cell::equals);
        }
        return route.filter(found -> found.leads.size() <= mostSteps).map(this::argument);
    }

    /** Makes a round of the steps that feel no harder than this. False if there are none. */
    private boolean eliminate(int mostTenths) {
        WorkingBoard board = new WorkingBoard(reached);
        List<Step> steps = Finders.all(board, mostTenths > LIGHT ? HEAVY : mostTenths).stream()
                .filter(step -> !step.eliminations().isEmpty() && Effort.tenths(step) <= mostTenths)
                .map(step -> step.pattern() instanceof Pattern.Caged caged && step.technique() == Technique.CAGE_DIGIT
                        ? CageSums.clearingAll(board, board.cages().of(caged.cage()))
                        : step)
                .sorted(Comparator.comparingInt(this::effort))
                .toList();
        Map<Candidate, Lead> removed = new LinkedHashMap<>();
        List<Lead> round = new ArrayList<>();
        for (Step step : steps) {
            if (!removed.keySet().containsAll(step.eliminations())) {
                Lead lead = lead(step);
                step.eliminations().forEach(gone -> removed.putIfAbsent(gone, lead));
                round.add(lead);
            }
        }
        removers.putAll(removed);
        for (Lead lead : round) {
            reached = Argument.after(lead.step(), reached);
            if (!lead.step().pattern().crossedOff(start.grid()).isEmpty()) {
                crossingOff.add(lead);
            }
        }
        return !steps.isEmpty();
    }

    private Optional<Route> bestRoute(Predicate<Cell> wanted) {

        return Finders.all(new WorkingBoard(reached), PLACING).stream()
                .filter(step -> !step.placements().isEmpty()
                        && wanted.test(step.placements().get(0).cell()))
                .filter(step -> step.rating().tenths() <= ceiling || !removers.isEmpty())
                .map(step -> workBack(lead(step)))
                .sorted(Comparator.comparingInt(Route::effort))
                .limit(removers.isEmpty() ? 1 : GOALS)
                .map(this::shortened)
                .min(Comparator.comparingInt(Route::effort));
    }

    private Lead lead(Step step) {
        List<Candidate> premises = removers.keySet().stream()
                .filter(step.pattern()::reliesOnAbsence)
                .toList();
        return new Lead(step, leads++, effort(step), premises);
    }

    private int effort(Step step) {
        if (step.technique() == Technique.NAKED_SINGLE
                && (!removers.isEmpty() || noted.containsAll(step.pattern().cells()))) {
            return Effort.of(step, NOTED_SINGLE);
        }
        boolean scans = step.placements().isEmpty() || unscanned.stream().noneMatch(step.pattern()::reliesOnAbsence);
        boolean last = step.technique() == Technique.LAST_CELL;
        return Effort.of(step, Effort.tenths(step) + (scans || last ? 0 : BEYOND_SCANNING));
    }

    /** The goal, and all the leads that it rests on. */
    private Route workBack(Lead goal) {
        SortedMap<Integer, Lead> needed = new TreeMap<>();
        Deque<Lead> waiting = new ArrayDeque<>(List.of(goal));
        while (!waiting.isEmpty()) {
            Lead lead = waiting.pop();
            if (needed.put(lead.order(), lead) == null) {
                lead.premises().forEach(gone -> waiting.add(Objects.requireNonNull(removers.get(gone))));
                crossingOff.stream()
                        .filter(earlier -> earlier.order() < lead.order() && concerns(earlier, lead))
                        .forEach(waiting::add);
            }
        }
        return new Route(List.copyOf(needed.values()));
    }

    /** Whether a lead that crosses off combinations does so in cells whose candidates the later lead goes by. */
    private static boolean concerns(Lead crossing, Lead later) {
        return (later.step().technique().isForCages() || later.step().technique() == Technique.CLUE_CHAIN)
                && Candidate.in(crossing.step().pattern().cells(), 1).stream()
                        .anyMatch(later.step().pattern()::reliesOnAbsence);
    }

    /** Leaves out each lead that the goal can do without, the hardest first. */
    private Route shortened(Route route) {
        List<Lead> kept = route.leads;
        List<Lead> byEffort = new ArrayList<>(kept.subList(0, kept.size() - 1));
        byEffort.sort(Comparator.comparingInt(Lead::effort).reversed());
        for (Lead spare : byEffort) {
            List<Lead> others =
                    kept.stream().filter(lead -> lead.order() != spare.order()).toList();
            kept = Argument.replay(start, others, Lead::at).isPresent() ? others : kept;
        }
        return new Route(kept);
    }

    /** Steps that are worked out afresh can see more than they did, and spoil a later one. The route's own steps always hold. */
    private Argument argument(Route route) {
        return Argument.replay(start, route.leads, Lead::at)
                .or(() -> Argument.replay(
                        start, route.leads, (lead, position) -> lead.step().within(position)))
                .orElseThrow();
    }
}
