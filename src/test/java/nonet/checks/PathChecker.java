package nonet.checks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Combination;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Sum;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.ProofLine;
import nonet.engine.logic.Step;
import nonet.game.Hint;
import nonet.learn.PathSearch;

/**
 * Replays a Killer's path, and confirms that each step follows from the clues and the steps before it. It knows no technique.
 * It keeps its own candidates, and tries every filling of the few cells that a step names.
 */
public final class PathChecker {
    private final Rules rules;
    private final Map<Cell, Integer> placed = new HashMap<>();
    private final Set<Candidate> removed = new HashSet<>();
    private final Set<Combination> crossed = new HashSet<>();
    private final Map<Cell, List<Integer>> options = new HashMap<>();

    private PathChecker(Grid givens) {
        rules = givens.rules();
        givens.filled().forEach(cell -> placed.put(cell, givens.get(cell)));
    }

    /** The steps of the puzzle's path, as {@code explain} has them, that do not follow. Uniqueness is no reason here. */
    public static List<Step> faults(Grid givens) {
        PathSearch path = PathSearch.from(Candidates.of(givens));
        while (!path.isComplete()) {
            path = path.further();
        }
        return faults(givens, path.steps().stream().map(Hint.Deduction::step).toList());
    }

    public static List<Step> faults(Grid givens, List<Step> steps) {
        PathChecker checker = new PathChecker(givens);
        return steps.stream().filter(Predicate.not(checker::takes)).toList();
    }

    private boolean takes(Step step) {
        rules.cells().forEach(cell -> options.put(cell, optionsOf(cell)));
        int[] digits = new int[rules.indexCount()];
        placed.forEach((cell, digit) -> digits[cell.index()] = digit);
        Grid grid = Grid.of(rules, digits);
        List<Combination> crossing = step.pattern().crossedOff(grid);
        boolean follows = step.eliminations().stream()
                        .allMatch(gone -> !canFill(
                                step, CellSet.of(gone.cell()), filled -> filled.get(gone.cell()) == gone.digit()))
                && step.placements().stream()
                        .allMatch(put ->
                                !canFill(step, CellSet.of(put.cell()), filled -> filled.get(put.cell()) != put.digit()))
                && crossing.stream()
                        .allMatch(each -> !canFill(
                                step,
                                each.cells(),
                                filled -> digitsIn(each.cells(), filled).equals(each.digits())))
                && !(step.pattern() instanceof Pattern.Caged caged
                        && caged.combinations().stream()
                                .anyMatch(listed -> crossed.contains(Combination.of(caged.cage(), listed, grid))));
        removed.addAll(step.eliminations());
        crossed.addAll(crossing);
        step.placements().forEach(put -> placed.put(put.cell(), put.digit()));
        return follows;
    }

    /** The digits that no peer holds, no step has removed, and some combination of the cell's cage has. */
    private List<Integer> optionsOf(Cell cell) {
        if (placed.containsKey(cell)) {
            return List.of(placed.get(cell));
        }
        return rules.digits().minus(digitsIn(rules.peers(cell), placed)).toList().stream()
                .filter(digit -> !removed.contains(new Candidate(cell, digit)))
                .filter(digit -> rules.sums().stream()
                        .filter(cage -> cage.cells().contains(cell))
                        .allMatch(cage -> cage.combinations().stream()
                                .anyMatch(set -> digitsIn(cage.cells(), placed)
                                        .with(digit)
                                        .minus(set)
                                        .isEmpty())))
                .toList();
    }

    /** Whether the step's cells can be filled in a way in which the target cells go against its conclusion. */
    private boolean canFill(Step step, CellSet target, Predicate<Map<Cell, Integer>> against) {
        Set<Cell> scope = new LinkedHashSet<>(target.toList());
        List<Pattern.Leftover> sums = new ArrayList<>();
        addNamed(step.pattern(), scope, sums);
        scope.removeAll(placed.keySet());
        CellSet cells = CellSet.copyOf(scope);
        List<Condition> tests = new ArrayList<>();
        sums.forEach(sum -> tests.add(new Condition(sum.cells(), filled -> balances(sum, filled))));
        for (Sum cage : rules.sums()) {
            tests.add(new Condition(
                    cage.cells(),
                    filled -> digitsIn(cage.cells(), filled).sum() == cage.total()
                            && !crossed.contains(new Combination(cage.cells(), digitsIn(cage.cells(), filled)))));
        }
        for (House house : rules.houses()) {
            for (int digit : rules.digits().minus(digitsIn(house.cells(), placed))) {
                CellSet places = house.cells().filter(cell -> options.get(cell).contains(digit));
                tests.add(
                        new Condition(places, filled -> digitsIn(places, filled).contains(digit)));
            }
        }
        tests.add(new Condition(target, against));
        tests.removeIf(test -> !cells.containsAll(test.cells.filter(cell -> !placed.containsKey(cell))));
        return fill(List.copyOf(scope), new HashMap<>(placed), tests);
    }

    /** A condition that can be told once these cells are filled. */
    private record Condition(CellSet cells, Predicate<Map<Cell, Integer>> holds) {}

    private static void addNamed(Pattern pattern, Set<Cell> scope, List<Pattern.Leftover> sums) {
        scope.addAll(pattern.cells().toList());
        if (pattern instanceof Pattern.Leftover sum) {
            sums.add(sum);
        } else if (pattern instanceof Pattern.Direct direct) {
            scope.addAll(Candidate.cellsOf(direct.ruledOut())
                    .union(direct.single().cells())
                    .toList());
        } else if (pattern instanceof Pattern.Fish fish) {
            scope.addAll(fish.fins().toList());
        } else if (pattern instanceof Pattern.Caged caged) {
            caged.obstacles().forEach(obstacle -> scope.addAll(obstacle.cells().toList()));
        } else if (pattern instanceof Pattern.Proof proof) {
            for (ProofLine line : proof.lines()) {
                scope.addAll(line.cells().toList());
                if (line.leftover() != null) {
                    addNamed(line.leftover(), scope, sums);
                } else if (line.house() != null) {
                    scope.addAll(line.house().cells().toList());
                }
            }
        }
    }

    private boolean fill(List<Cell> open, Map<Cell, Integer> filled, List<Condition> tests) {
        // The cell with the fewest digits that pass comes first, which finds a dead end soonest.
        Cell next = null;
        List<Integer> fewest = List.of();
        for (Cell cell : open) {
            List<Integer> passing = options.get(cell).stream()
                    .filter(digit -> passes(cell, digit, filled, tests))
                    .toList();
            if (next == null || passing.size() < fewest.size()) {
                next = cell;
                fewest = passing;
            }
        }
        List<Cell> rest = new ArrayList<>(open);
        rest.remove(next);
        for (int digit : fewest) {
            filled.put(next, digit);
            boolean found = fill(rest, filled, tests);
            filled.remove(next);
            if (found) {
                return true;
            }
        }
        return open.isEmpty();
    }

    private boolean passes(Cell cell, int digit, Map<Cell, Integer> filled, List<Condition> tests) {
        filled.put(cell, digit);
        boolean passes = !digitsIn(rules.peers(cell), filled).contains(digit)
                && tests.stream()
                        .allMatch(test -> !test.cells.contains(cell)
                                || !filled.keySet().containsAll(test.cells.toList())
                                || test.holds.test(filled));
        filled.remove(cell);
        return passes;
    }

    /** Works the rule of 45 out afresh from the houses and cages that the step names. */
    private boolean balances(Pattern.Leftover sum, Map<Cell, Integer> filled) {
        int balance = rules.digits().sum() * sum.houses().size()
                - sum.cages().stream().mapToInt(Sum::total).sum();
        for (Cell cell : rules.cells()) {
            long weight =
                    sum.houses().stream().filter(house -> house.contains(cell)).count()
                            - sum.cages().stream()
                                    .filter(cage -> cage.cells().contains(cell))
                                    .count();
            if (weight != 0 && !filled.containsKey(cell)) {
                return true;
            }
            balance -= (int) weight * filled.getOrDefault(cell, 0);
        }
        return balance == 0;
    }

    private static DigitSet digitsIn(CellSet cells, Map<Cell, Integer> filled) {
        DigitSet digits = DigitSet.NONE;
        for (Cell cell : cells) {
            digits = filled.containsKey(cell) ? digits.with(filled.get(cell)) : digits;
        }
        return digits;
    }
}
