package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Sum;

/**
 * Houses side by side, to which a player would apply the rule of 45, and the cages that touch them.
 *
 * @param cells those of the houses
 */
record HouseGroup(List<House> houses, CellSet cells, List<Sum> cages) {
    private static final int MOST_LINES = 5;

    /** With more boxes, the others give the same answer sooner. */
    private static final int MOST_BOXES = 4;

    private static final AtomicReference<Map.Entry<Rules, List<HouseGroup>>> LATEST =
            new AtomicReference<>(Map.entry(Rules.CLASSIC, List.of()));

    /** Runs of rows and of columns, and boxes or regions that join; the smaller groups first. The rules must have sums. */
    static List<HouseGroup> all(Rules rules) {
        return LATEST.updateAndGet(latest -> latest.getKey().equals(rules) ? latest : Map.entry(rules, list(rules)))
                .getValue();
    }

    private static List<HouseGroup> list(Rules rules) {
        List<HouseGroup> groups = new ArrayList<>();
        int[] neighbours = neighbours(rules);
        for (int boxes = 1; boxes < 1 << rules.size(); boxes++) {
            if (Integer.bitCount(boxes) <= MOST_BOXES && areJoined(boxes, neighbours)) {
                List<House> houses = new ArrayList<>();
                for (int rest = boxes; rest != 0; rest &= rest - 1) {
                    houses.add(rules.regions().get(Integer.numberOfTrailingZeros(rest)));
                }
                groups.add(of(houses, rules));
            }
        }
        for (List<House> lines : List.of(rules.rows(), rules.columns())) {
            for (int first = 0; first < lines.size(); first++) {
                for (int end = first + 1; end <= Math.min(first + MOST_LINES, lines.size()); end++) {
                    groups.add(of(lines.subList(first, end), rules));
                }
            }
        }
        groups.sort(Comparator.comparingInt(group -> group.houses.size()));
        return groups;
    }

    private static HouseGroup of(List<House> houses, Rules rules) {
        CellSet cells = CellSet.NONE;
        for (House house : houses) {
            cells = cells.union(house.cells());
        }
        List<Sum> touching = new ArrayList<>();
        for (Sum cage : rules.sums()) {
            if (cage.cells().intersects(cells)) {
                touching.add(cage);
            }
        }
        return new HouseGroup(List.copyOf(houses), cells, touching);
    }

    /** For each box or region: a bit for each that shares a side with it. */
    private static int[] neighbours(Rules rules) {
        int[] neighbours = new int[rules.size()];
        for (int line = 0; line < rules.size(); line++) {
            for (int place = 1; place < rules.size(); place++) {
                join(neighbours, rules.boxOf(Cell.at(line, place - 1)), rules.boxOf(Cell.at(line, place)));
                join(neighbours, rules.boxOf(Cell.at(place - 1, line)), rules.boxOf(Cell.at(place, line)));
            }
        }
        return neighbours;
    }

    private static void join(int[] neighbours, House one, House other) {
        neighbours[one.index()] |= 1 << other.index();
        neighbours[other.index()] |= 1 << one.index();
    }

    /** Whether the boxes, given as bits, can all be reached from one of them. */
    private static boolean areJoined(int boxes, int[] neighbours) {
        int reached = boxes & -boxes;
        for (int round = 1; round < MOST_BOXES; round++) {
            reached |= Combinations.union(neighbours, reached) & boxes;
        }
        return reached == boxes;
    }
}
