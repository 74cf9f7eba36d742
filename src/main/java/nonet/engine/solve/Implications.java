package nonet.engine.solve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Sum;

/** What follows from some rules without being stated. None of it changes the solutions, and all of it shortens the search. */
final class Implications {
    /** Hears that some cells, less some others, come to a total. */
    interface Sums {
        void add(CellSet added, CellSet takenAway, int total);
    }

    /** Leftovers with more cells hardly ever rule out a digit. */
    private static final int MOST_LEFTOVERS = 6;

    private final Rules rules;

    Implications(Rules rules) {
        this.rules = rules;
    }

    /**
     * If further houses fill a run of lines but for one house's worth of cells, those cells hold every digit too. The three rows that cross
     * two windows of a windoku are such a run.
     */
    List<Constraint> hiddenHouses() {
        List<CellSet> known = new ArrayList<>();
        for (House house : rules.houses()) {
            if (!house.isBasic()) {
                known.add(house.cells());
            }
        }
        List<CellSet> runs = known.isEmpty() ? new ArrayList<>() : runsOfLines();
        runs.sort(Comparator.comparingInt(CellSet::size));
        List<Constraint> hidden = new ArrayList<>();
        for (CellSet run : runs) {
            CellSet rest = run;
            for (CellSet house : known) {
                rest = rest.containsAll(house) ? rest.minus(house) : rest;
            }
            if (rest.size() == rules.size() && rules.sharedHouses(rest).isEmpty()) {
                known.add(rest);
                hidden.add(new EveryDigit(rest, /* lockedCandidates= */ false));
            }
        }
        return hidden;
    }

    /**
     * Whole lines hold the same digits as the same number of a jigsaw's regions. So the cells that are only in the lines hold the same
     * digits as those that are only in the regions.
     */
    List<Constraint> leftovers() {
        List<Constraint> leftovers = new ArrayList<>();
        Set<CellSet> seen = new HashSet<>();
        for (CellSet lines : rules.design().layout().jigsaw() ? runsOfLines() : List.<CellSet>of()) {
            CellSet regions = CellSet.NONE;
            for (House region : rules.regions()) {
                if (2 * region.cells().intersect(lines).size() > rules.size()) {
                    regions = regions.union(region.cells());
                }
            }
            CellSet inside = lines.minus(regions);
            CellSet outside = regions.minus(lines);
            if (regions.size() == lines.size()
                    && !inside.isEmpty()
                    && inside.size() <= MOST_LEFTOVERS
                    && seen.add(inside.union(outside))) {
                leftovers.add(new LawOfLeftovers(inside, outside));
            }
        }
        return leftovers;
    }

    /**
     * The rule of 45: whole houses have a known total. A sum across their edge is either left out, which leaves its cells inside to be
     * added, or counted, which leaves its cells outside to be taken away. This tries leaving all out, counting all, and doing for each sum
     * whatever leaves fewer cells.
     */
    void inniesAndOuties(CellSet houses, Sums out) {
        if (rules.sums().isEmpty()) {
            return;
        }
        int total = rules.digits().sum() * houses.size() / rules.size();
        CellSet inside = houses;
        CellSet crossing = CellSet.NONE;
        int crossingTotal = 0;
        CellSet mostlyInside = CellSet.NONE;
        int mostlyInsideTotal = 0;
        for (Sum sum : rules.sums()) {
            if (!houses.intersects(sum.cells())) {
                continue;
            }
            if (houses.containsAll(sum.cells())) {
                inside = inside.minus(sum.cells());
                total -= sum.total();
            } else {
                crossing = crossing.union(sum.cells());
                crossingTotal += sum.total();
                if (2 * sum.cells().intersect(houses).size() > sum.cells().size()) {
                    mostlyInside = mostlyInside.union(sum.cells());
                    mostlyInsideTotal += sum.total();
                }
            }
        }
        out.add(inside, CellSet.NONE, total);
        out.add(inside.minus(crossing), crossing.minus(houses), total - crossingTotal);
        out.add(inside.minus(mostlyInside), mostlyInside.minus(houses), total - mostlyInsideTotal);
    }

    /** Every run of neighbouring rows, and of neighbouring columns. */
    List<CellSet> runsOfLines() {
        List<CellSet> runs = new ArrayList<>();
        for (List<House> lines : List.of(rules.rows(), rules.columns())) {
            for (int first = 0; first < lines.size(); first++) {
                CellSet run = CellSet.NONE;
                for (House line : lines.subList(first, lines.size())) {
                    run = run.union(line.cells());
                    runs.add(run);
                }
            }
        }
        return runs;
    }

    /** Every two boxes side by side, every square of four, and every such square less one box. A jigsaw has none. */
    List<CellSet> runsOfBoxes() {
        List<CellSet> boxes = rules.design().layout().regions();
        int across = rules.size() / rules.design().layout().boxWidth();
        List<CellSet> runs = new ArrayList<>();
        for (int box = 0; box < boxes.size() && across > 1; box++) {
            boolean right = box % across < across - 1;
            boolean down = box + across < boxes.size();
            if (right) {
                runs.add(boxes.get(box).union(boxes.get(box + 1)));
            }
            if (down) {
                runs.add(boxes.get(box).union(boxes.get(box + across)));
            }
            if (right && down) {
                List<CellSet> corners = List.of(
                        boxes.get(box), boxes.get(box + 1), boxes.get(box + across), boxes.get(box + across + 1));
                CellSet square = CellSet.unionOf(corners);
                runs.add(square);
                corners.forEach(corner -> runs.add(square.minus(corner)));
            }
        }
        return runs;
    }
}
