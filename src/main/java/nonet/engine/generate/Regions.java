package nonet.engine.generate;

import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;

/** Draws a jigsaw's regions. They start as boxes, and neighbours trade cells for as long as both stay compact. */
final class Regions {
    /** Nine cells have 12 joints as a box, and 8 as a snake. */
    private static final int FEWEST_JOINTS = 9;

    private static final int LONGEST = 5;
    private static final int OFFERS = 600;

    /** A trade that loses a joint is made only once in so many offers. */
    private static final int RELUCTANCE = 4;

    private final CellSet[] regions = new CellSet[9];
    private final Chance chance;

    private Regions(Chance chance) {
        this.chance = chance;
        for (House box : Rules.CLASSIC.regions()) {
            regions[box.index()] = box.cells();
        }
    }

    /** Nine connected regions of nine cells, none of them a plain square. Not every such board can be filled. */
    static List<CellSet> draw(Chance chance) {
        Regions drawing = new Regions(chance);
        for (int offer = 0; offer < OFFERS || drawing.hasSquare(); offer++) {
            drawing.offerTrade();
        }
        return List.of(drawing.regions);
    }

    private void offerTrade() {
        int one = chance.below(regions.length);
        Cell taken = chance.oneOf(Touching.around(regions[one]));
        int other = 0;
        while (!regions[other].contains(taken)) {
            other++;
        }
        Cell given = chance.oneOf(Touching.around(regions[other]).intersect(regions[one]));
        CellSet first = regions[one].with(taken).without(given);
        CellSet second = regions[other].with(given).without(taken);
        int jointsLost = Touching.joints(regions[one])
                + Touching.joints(regions[other])
                - Touching.joints(first)
                - Touching.joints(second);
        if ((jointsLost <= 0 || chance.below(RELUCTANCE * jointsLost) == 0) && isCompact(first) && isCompact(second)) {
            regions[one] = first;
            regions[other] = second;
        }
    }

    private static boolean isCompact(CellSet region) {
        return Touching.joints(region) >= FEWEST_JOINTS
                && Touching.length(region) <= LONGEST
                && Touching.isConnected(region);
    }

    private boolean hasSquare() {
        for (CellSet region : regions) {
            if (Touching.length(region) == 3) {
                return true;
            }
        }
        return false;
    }
}
