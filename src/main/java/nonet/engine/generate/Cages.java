package nonet.engine.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Clue;
import nonet.engine.rule.RuleType;

/** Turns a full classic grid into the solution of a Killer, whose cages alone will mostly allow no other. */
final class Cages {
    private static final int MOST_REPAIRS = 40;

    private Cages() {}

    /** Cuts cages, and cuts them again wherever two digits could change places unnoticed. Rarely, that fails. */
    static Optional<Grid> around(Grid full, Symmetry symmetry, CageStyle style, Chance chance) {
        CageCutter cutter = new CageCutter(full, symmetry, style, chance);
        Swaps swaps = new Swaps(full);
        Optional<List<CellSet>> shapes = cutter.cutAll();
        for (int repair = 0; repair < MOST_REPAIRS && shapes.isPresent(); repair++) {
            Optional<CellSet> swap = swaps.unseenBy(shapes.get());
            if (swap.isEmpty()) {
                return Optional.of(withSums(full, shapes.get()));
            }
            Cell cell = chance.oneOf(swap.get());
            Optional<List<CellSet>> repaired =
                    cutter.cutAgain(shapes.get(), Touching.of(cell).with(cell));
            shapes = repaired.isPresent() ? repaired : shapes;
        }
        return Optional.empty();
    }

    private static Grid withSums(Grid full, List<CellSet> shapes) {
        List<Clue> cages = new ArrayList<>();
        for (CellSet shape : shapes) {
            cages.add(new Clue(RuleType.CAGE, shape, full.digitsIn(shape).sum()));
        }
        return full.under(Rules.of(full.rules().design().with(cages)));
    }
}
