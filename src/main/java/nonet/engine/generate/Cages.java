package nonet.engine.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.grid.Cage;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;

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
                    cutter.cutAgain(shapes.get(), Shapes.touching(cell).with(cell));
            shapes = repaired.isPresent() ? repaired : shapes;
        }
        return Optional.empty();
    }

    private static Grid withSums(Grid full, List<CellSet> shapes) {
        List<Cage> cages = new ArrayList<>();
        for (CellSet shape : shapes) {
            cages.add(new Cage(shape, full.digitsIn(shape).sum()));
        }
        return Grid.of(Rules.killer(cages), full.toArray());
    }
}
