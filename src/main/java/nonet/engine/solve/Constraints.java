package nonet.engine.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import nonet.engine.grid.Cage;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Variant;

/** Turns rules into constraints: those that they state, and some that follow from them and shorten the search. */
final class Constraints {
    private static final int HOUSE_SUM = 45;

    /** Leftovers and sums with more cells or terms than these hardly ever rule out a digit. */
    private static final int MOST_LEFTOVERS = 6;

    private static final int MOST_IN_SUM = 7;
    private static final int MOST_IN_DIFFERENCE = 5;
    private static final int MOST_TERMS = 3;

    private final Rules rules;
    private final List<Constraint> constraints = new ArrayList<>();

    /** What has been added so far, since much follows in more than one way. No cells at all add up to 0. */
    private final Map<CellSet, Integer> sums = new HashMap<>(Map.of(CellSet.NONE, 0));

    private final Set<CellSet> leftovers = new HashSet<>();

    private Constraints(Rules rules) {
        this.rules = rules;
        for (House house : rules.houses()) {
            constraints.add(new EveryDigit(house.cells()));
        }
        if (rules.variant() == Variant.WINDOKU) {
            addHiddenWindows();
        }
        if (rules.variant() == Variant.JIGSAW) {
            for (CellSet run : runsOfLines()) {
                addLeftovers(run);
            }
        }
        for (Cage cage : rules.cages()) {
            addSum(cage.cells(), CellSet.NONE, cage.sum());
        }
        if (!rules.cages().isEmpty()) {
            for (House house : rules.houses()) {
                addSumsAround(house.cells());
            }
        }
    }

    /** The stated constraints, and those that are quick to work out. */
    static List<Constraint> few(Rules rules) {
        return new Constraints(rules).constraints;
    }

    /** The same, and the sums around runs of houses. */
    static List<Constraint> all(Rules rules) {
        Constraints all = new Constraints(rules);
        if (!rules.cages().isEmpty()) {
            for (CellSet run : all.runsOfLines()) {
                all.addSumsAround(run);
            }
            for (CellSet run : all.runsOfBoxes()) {
                all.addSumsAround(run);
            }
        }
        return all.constraints;
    }

    /**
     * Three rows that cross two windows hold each digit three times, so their nine other cells hold it once. The same
     * goes for columns, and then for the nine cells that are left.
     */
    private void addHiddenWindows() {
        CellSet[] groups = new CellSet[9];
        Arrays.fill(groups, CellSet.NONE);
        for (Cell cell : rules.cells()) {
            int group = 3 * windowBand(cell.row()) + windowBand(cell.column());
            groups[group] = groups[group].with(cell);
        }
        for (CellSet group : groups) {
            if (rules.sharedHouses(group).isEmpty()) {
                constraints.add(new EveryDigit(group));
            }
        }
    }

    /** 0 for the lines beside the windows, and 1 or 2 for those that cross them. */
    private static int windowBand(int line) {
        return line % 4 == 0 ? 0 : 1 + line / 4;
    }

    /**
     * Whole lines hold the same digits as the same number of regions. So the cells that are only in the lines hold the
     * same digits as those that are only in the regions.
     */
    private void addLeftovers(CellSet lines) {
        CellSet regions = CellSet.NONE;
        for (House region : rules.houses().subList(0, rules.size())) {
            if (2 * region.cells().intersect(lines).size() > rules.size()) {
                regions = regions.union(region.cells());
            }
        }
        CellSet inside = lines.minus(regions);
        CellSet outside = regions.minus(lines);
        if (regions.size() == lines.size()
                && !inside.isEmpty()
                && inside.size() <= MOST_LEFTOVERS
                && leftovers.add(inside.union(outside))) {
            constraints.add(new SameDigits(inside, outside));
        }
    }

    /**
     * Whole houses have a known sum. A cage across their edge is either left out, which leaves its cells inside to be
     * added, or counted, which leaves its cells outside to be taken away. This tries leaving all out, counting all, and
     * doing for each cage whatever leaves fewer cells.
     */
    private void addSumsAround(CellSet houses) {
        int total = HOUSE_SUM * houses.size() / 9;
        CellSet inside = houses;
        CellSet crossing = CellSet.NONE;
        int crossingSum = 0;
        CellSet mostlyInside = CellSet.NONE;
        int mostlyInsideSum = 0;
        for (Cage cage : rules.cages()) {
            if (houses.containsAll(cage.cells())) {
                inside = inside.minus(cage.cells());
                total -= cage.sum();
            } else if (houses.intersects(cage.cells())) {
                crossing = crossing.union(cage.cells());
                crossingSum += cage.sum();
                if (2 * cage.cells().intersect(houses).size() > cage.cells().size()) {
                    mostlyInside = mostlyInside.union(cage.cells());
                    mostlyInsideSum += cage.sum();
                }
            }
        }
        addSum(inside, CellSet.NONE, total);
        addSum(inside.minus(crossing), crossing.minus(houses), total - crossingSum);
        addSum(inside.minus(mostlyInside), mostlyInside.minus(houses), total - mostlyInsideSum);
    }

    private void addSum(CellSet added, CellSet takenAway, int total) {
        if (added.isEmpty() && !takenAway.isEmpty()) {
            addSum(takenAway, added, -total);
            return;
        }
        CellSet cells = added.union(takenAway);
        // Sums that disagree are kept: they show at once what a search would take long to find.
        if (cells.size() > 9 || Objects.equals(sums.put(cells, total), total)) {
            return;
        }
        if (takenAway.isEmpty() && allSeeEachOther(cells)) {
            constraints.add(new CageSum(cells, total));
        } else if (cells.size() <= (takenAway.isEmpty() ? MOST_IN_SUM : MOST_IN_DIFFERENCE)) {
            Balance balance = new Balance(rules, added, takenAway, total);
            if (balance.termCount() <= MOST_TERMS) {
                constraints.add(balance);
            }
        }
    }

    private boolean allSeeEachOther(CellSet cells) {
        for (Cell cell : cells) {
            if (!rules.peers(cell).containsAll(cells.without(cell))) {
                return false;
            }
        }
        return true;
    }

    /** Every run of neighbouring rows, and of neighbouring columns. */
    private List<CellSet> runsOfLines() {
        List<CellSet> runs = new ArrayList<>();
        int size = rules.size();
        for (int start = size; start < 3 * size; start += size) {
            for (int first = 0; first < size; first++) {
                CellSet run = CellSet.NONE;
                for (House line : rules.houses().subList(start + first, start + size)) {
                    run = run.union(line.cells());
                    runs.add(run);
                }
            }
        }
        return runs;
    }

    /** Every two boxes side by side, every square of four, and every such square less one box. */
    private List<CellSet> runsOfBoxes() {
        List<CellSet> runs = new ArrayList<>();
        for (int box = 0; box < 9; box++) {
            boolean right = box % 3 < 2;
            boolean down = box < 6;
            if (right) {
                runs.add(box(box).union(box(box + 1)));
            }
            if (down) {
                runs.add(box(box).union(box(box + 3)));
            }
            if (right && down) {
                CellSet square =
                        box(box).union(box(box + 1)).union(box(box + 3)).union(box(box + 4));
                runs.add(square);
                for (int corner : new int[] {box, box + 1, box + 3, box + 4}) {
                    runs.add(square.minus(box(corner)));
                }
            }
        }
        return runs;
    }

    private CellSet box(int index) {
        return rules.houses().get(index).cells();
    }
}
