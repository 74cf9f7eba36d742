package nonet.game;

import java.util.function.UnaryOperator;
import nonet.engine.grid.DigitSet;

/**
 * What the player has put in one cell. Pencil marks stay beneath an entry, and show again when it is erased.
 *
 * @param entry a digit, or 0
 * @param colour 1 to 9, or 0
 * @param struck digits that the player took out of the notes, as opposed to never writing them
 */
public record CellState(int entry, Pencil notes, Pencil corners, int colour, DigitSet struck) {
    static final CellState EMPTY = new CellState(0, Pencil.NONE, Pencil.NONE, 0, DigitSet.NONE);

    CellState withEntry(int digit) {
        return new CellState(digit, notes, corners, colour, struck);
    }

    CellState withNotes(Pencil newNotes, DigitSet newStruck) {
        return new CellState(entry, newNotes, corners, colour, newStruck);
    }

    CellState withCorners(Pencil newCorners) {
        return new CellState(entry, notes, newCorners, colour, struck);
    }

    CellState withColour(int newColour) {
        return new CellState(entry, notes, corners, newColour, struck);
    }

    /** A note that is taken out counts as struck, unless it was the last: the player is then clearing the cell. */
    CellState withNote(int digit, boolean present) {
        Pencil changed = notes.with(digit, present);
        if (changed.shown().isEmpty()) {
            return notes.shown().isEmpty() ? this : withNotes(changed, DigitSet.NONE);
        }
        boolean strikes = !present && notes.shown().contains(digit);
        return withNotes(changed, present ? struck.without(digit) : strikes ? struck.with(digit) : struck);
    }

    CellState withPencils(UnaryOperator<Pencil> change) {
        return new CellState(entry, change.apply(notes), change.apply(corners), colour, struck);
    }

    boolean hasPencilMarks() {
        return !notes.shown().isEmpty() || !corners.shown().isEmpty();
    }
}
