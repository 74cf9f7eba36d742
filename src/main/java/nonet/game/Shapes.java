package nonet.game;

import java.util.List;
import nonet.engine.grid.Cage;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Variant;

/**
 * The regions and cages that are drawn on a board. Unlike those of its rules, they may be unfinished.
 *
 * @param regions a jigsaw's; none on other boards
 * @param cages a Killer's, with a sum of 0 where it is not known yet
 */
public record Shapes(List<CellSet> regions, List<Cage> cages) {

    public Shapes {
        regions = List.copyOf(regions);
        cages = List.copyOf(cages);
    }

    public static Shapes of(Rules rules) {
        if (rules.variant() != Variant.JIGSAW) {
            return new Shapes(List.of(), rules.cages());
        }
        return new Shapes(
                rules.houses().stream().limit(rules.size()).map(House::cells).toList(), List.of());
    }
}
