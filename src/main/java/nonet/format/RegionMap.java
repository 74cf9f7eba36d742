package nonet.format;

import java.util.Collection;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.grid.RulesException;
import nonet.engine.rule.Design;

/** A jigsaw's regions as 81 names, one for each cell, which follow its givens. */
final class RegionMap {
    /** Nine connected regions have at least 72 such pairs, and a solved grid has none. */
    private static final int FEWEST_EQUAL_NEIGHBOURS = 54;

    /** A puzzle's blanks are equal neighbours too, but there are far more of them than this. */
    private static final int LARGEST_REGION = 18;

    private RegionMap() {}

    /** Whether the text is meant as such a map, though its regions may have the wrong sizes. */
    static boolean resembles(String names) {
        if (names.length() != Cell.CLASSIC_COUNT || !names.chars().allMatch(Character::isLetterOrDigit)) {
            return false;
        }
        int pairs = 0;
        for (Cell cell : Cell.CLASSIC) {
            char name = names.charAt(cell.index());
            pairs += cell.column() < 8 && name == names.charAt(cell.index() + 1) ? 1 : 0;
            pairs += cell.row() < 8 && name == names.charAt(cell.index() + 9) ? 1 : 0;
        }
        if (pairs < FEWEST_EQUAL_NEIGHBOURS) {
            return false;
        }
        Collection<CellSet> regions = regions(names);
        return regions.size() <= 10 && regions.stream().allMatch(region -> region.size() <= LARGEST_REGION);
    }

    /** Whether a grid may be a region map that was read as digits, with the region 0 as blanks. */
    static boolean resembles(Grid grid) {
        return grid.rules().isClassic()
                && grid.filled().size() >= Cell.CLASSIC_COUNT - LARGEST_REGION
                && resembles(grid.digits().replace('.', '0'));
    }

    /** The board with these regions, which is the classic one if they are its boxes. */
    static Rules rules(String names, int line) throws FormatException {
        try {
            return Rules.of(Design.of(9).with(Layout.of(9, regions(names))));
        } catch (RulesException fault) {
            throw FormatException.of(line, fault);
        }
    }

    private static Collection<CellSet> regions(String names) {
        return Layout.groupByName(names.chars().boxed().toList(), 9).values();
    }
}
