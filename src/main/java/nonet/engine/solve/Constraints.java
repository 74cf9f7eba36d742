package nonet.engine.solve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Condition;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Sum;
import nonet.engine.rule.Automaton;

/** Turns the primitives of some rules into constraints. Cells that only differ need none: {@link Domains} knows every cell's peers. */
final class Constraints {
    /** Sums with more cells or terms than these hardly ever rule out a digit. */
    private static final int MOST_IN_SUM = 7;

    private static final int MOST_IN_DIFFERENCE = 5;
    private static final int MOST_TERMS = 3;

    private final Rules rules;
    private final List<Constraint> constraints = new ArrayList<>();

    /** The sums so far, since many follow in more than one way. Those of a whole house and of no cells go without saying. */
    private final Map<CellSet, Integer> totals = new HashMap<>(256);

    private Constraints(Rules rules) {
        this.rules = rules;
        totals.put(CellSet.NONE, 0);
        for (House house : rules.houses()) {
            // Locked candidates shorten the search among cages, and lengthen it elsewhere.
            constraints.add(new EveryDigit(house.cells(), !rules.sums().isEmpty()));
        }
        Implications implied = new Implications(rules);
        constraints.addAll(implied.hiddenHouses());
        constraints.addAll(implied.leftovers());
        for (Sum sum : rules.sums()) {
            addSum(sum.cells(), CellSet.NONE, sum.total());
        }
        for (Condition condition : rules.conditions()) {
            constraints.add(constraintOf(condition));
        }
        for (House house : rules.houses()) {
            totals.put(house.cells(), rules.digits().sum());
            implied.inniesAndOuties(house.cells(), this::addSum);
        }
    }

    /** The stated constraints, and the {@link Implications} that are quick to work out. */
    static List<Constraint> few(Rules rules) {
        return new Constraints(rules).constraints;
    }

    /** The constraints of {@link #few}, and the sums around runs of houses. */
    static List<Constraint> all(Rules rules) {
        Constraints all = new Constraints(rules);
        Implications implied = new Implications(rules);
        for (List<CellSet> runs : List.of(implied.runsOfLines(), implied.runsOfBoxes())) {
            runs.forEach(run -> implied.inniesAndOuties(run, all::addSum));
        }
        return all.constraints;
    }

    /** Paths and equations have constraints that are quicker than a diagram. */
    private Constraint constraintOf(Condition condition) {
        if (condition.automaton() instanceof Automaton.Path path) {
            return new PathOfPairs(condition, path.relation(), rules);
        }
        if (condition.automaton() instanceof Automaton.Equation equation) {
            CellSet added = condition.weighted(1);
            CellSet takenAway = condition.weighted(-1);
            if (takenAway.isEmpty() && added.equals(condition.area()) && allSeeEachOther(added)) {
                return new SumOfPeers(added, equation.total());
            } else if (added.union(takenAway).equals(condition.area())
                    && Balance.canHold(added, takenAway, equation.total())) {
                return new Balance(split(added, added.size()), split(takenAway, takenAway.size()), equation.total());
            }
            Map<CellSet, Integer> groups = new LinkedHashMap<>();
            equation.weights().stream()
                    .distinct()
                    .forEach(weight -> split(
                                    condition.weighted(weight),
                                    condition.cells().size())
                            .forEach(group -> groups.put(group, weight)));
            return new WeightedSum(groups, equation.total());
        }
        return new AllowedFillings(condition);
    }

    private void addSum(CellSet added, CellSet takenAway, int total) {
        if (added.isEmpty() && !takenAway.isEmpty()) {
            addSum(takenAway, added, -total);
            return;
        }
        CellSet cells = added.union(takenAway);
        // Sums that disagree are kept: they show at once what a search would take long to find.
        if (cells.size() > rules.size() || Objects.equals(totals.put(cells, total), total)) {
            return;
        }
        if (takenAway.isEmpty() && allSeeEachOther(cells)) {
            constraints.add(new SumOfPeers(cells, total));
        } else if (cells.size() <= (takenAway.isEmpty() ? MOST_IN_SUM : MOST_IN_DIFFERENCE)) {
            List<CellSet> plus = split(added, MOST_TERMS);
            List<CellSet> minus = split(takenAway, MOST_TERMS);
            if (plus.size() + minus.size() <= MOST_TERMS) {
                constraints.add(new Balance(plus, minus, total));
            }
        }
    }

    /** Parts the cells into few groups that each lie in a house, taking the largest that it finds first. It stops once there are too many. */
    private List<CellSet> split(CellSet cells, int mostGroups) {
        List<CellSet> groups = new ArrayList<>(mostGroups + 1);
        for (CellSet left = cells; !left.isEmpty() && groups.size() <= mostGroups; ) {
            CellSet best = CellSet.NONE;
            int most = 0;
            for (int cell : left.indexes()) {
                for (House house : rules.groupsOf(Cell.of(cell))) {
                    int shared = house.cells().intersect(left).size();
                    if (shared > most) {
                        most = shared;
                        best = house.cells();
                    }
                }
            }
            groups.add(best.intersect(left));
            left = left.minus(best);
        }
        return groups;
    }

    private boolean allSeeEachOther(CellSet cells) {
        for (Cell cell : cells) {
            if (cells.minus(rules.peers(cell)).size() > 1) {
                return false;
            }
        }
        return true;
    }
}
