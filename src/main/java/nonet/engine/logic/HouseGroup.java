package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import nonet.engine.grid.Cage;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Variant;

/**
 * Houses side by side, to which a player would apply the rule of 45, and the cages that touch them.
 *
 * @param cells those of the houses
 */
record HouseGroup(List<House> houses, CellSet cells, List<Cage> cages) {
    private static final int MOST_LINES = 5;

    /** With more boxes, the others give the same answer sooner. */
    private static final int MOST_BOXES = 4;

    private static final List<List<House>> SHAPES =
            shapes(Rules.of(Variant.KILLER).houses());

    /** Runs of rows and of columns, and boxes that join; the smaller groups first. */
    static List<HouseGroup> all(Rules rules) {
        List<HouseGroup> groups = new ArrayList<>();
        for (List<House> houses : SHAPES) {
            CellSet cells = CellSet.NONE;
            for (House house : houses) {
                cells = cells.union(house.cells());
            }
            List<Cage> touching = new ArrayList<>();
            for (Cage cage : rules.cages()) {
                if (cage.cells().intersects(cells)) {
                    touching.add(cage);
                }
            }
            groups.add(new HouseGroup(houses, cells, touching));
        }
        return groups;
    }

    private static List<List<House>> shapes(List<House> houses) {
        List<List<House>> shapes = new ArrayList<>();
        for (int boxes = 1; boxes < 1 << 9; boxes++) {
            if (Integer.bitCount(boxes) <= MOST_BOXES && areJoined(boxes)) {
                shapes.add(new DigitSet(boxes)
                        .toList().stream().map(box -> houses.get(box - 1)).toList());
            }
        }
        for (int first = 9; first < 27; first++) {
            for (int length = 1; length <= Math.min(MOST_LINES, 9 - first % 9); length++) {
                shapes.add(List.copyOf(houses.subList(first, first + length)));
            }
        }
        shapes.sort(Comparator.comparingInt(List::size));
        return shapes;
    }

    /** Whether the boxes, given as bits, can all be reached from one of them across their sides. */
    private static boolean areJoined(int boxes) {
        int reached = boxes & -boxes;
        for (int round = 0; round < MOST_BOXES; round++) {
            int beside = (reached & 0b011_011_011) << 1 | (reached & 0b110_110_110) >> 1 | reached << 3 | reached >> 3;
            reached |= beside & boxes;
        }
        return reached == boxes;
    }
}
