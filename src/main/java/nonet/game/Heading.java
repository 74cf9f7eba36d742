package nonet.game;

import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.logic.Argument;

/**
 * Where a hint is heading.
 *
 * @param argument all the steps, from the first that the player was shown
 * @param number the place of the hint's own step among them, from 1
 * @param noted the cells in which the player has notes
 * @param outOfReach whether the player had selected another cell, which cannot be had yet
 */
public record Heading(Argument argument, int number, CellSet noted, boolean outOfReach) {

    public int count() {
        return argument.steps().size();
    }

    /** The cell that the steps lead to, if there are several and it is known. */
    public Optional<Cell> goal() {
        return argument.goal().filter(cell -> count() > 1);
    }
}
