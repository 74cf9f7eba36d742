package nonet.game;

import java.util.Objects;
import java.util.function.UnaryOperator;
import nonet.engine.cell.DigitSet;
import org.jspecify.annotations.Nullable;

/**
 * What the player has put in one cell. Pencil marks stay beneath an entry, and show again when it is erased.
 *
 * @param entry a digit, or 0
 * @param colours any of the colours 1 to 9
 * @param struck digits that the player took out of the notes, as opposed to never writing them
 */
public record CellState(int entry, Pencil notes, Pencil corners, DigitSet colours, DigitSet struck) {
    /** The number of colours, on a board of any size. */
    public static final int COLOURS = 9;

    static final CellState EMPTY = new CellState(0, Pencil.NONE, Pencil.NONE, DigitSet.NONE, DigitSet.NONE);

    /** The first of the colours, or 0. */
    public int colour() {
        return colours.isEmpty() ? 0 : colours.first();
    }

    CellState withEntry(int digit) {
        return new CellState(digit, notes, corners, colours, struck);
    }

    CellState withNotes(Pencil newNotes, DigitSet newStruck) {
        return new CellState(entry, newNotes, corners, colours, newStruck);
    }

    CellState withCorners(Pencil newCorners) {
        return new CellState(entry, notes, newCorners, colours, struck);
    }

    CellState withColours(DigitSet newColours) {
        return new CellState(entry, notes, corners, newColours, struck);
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
        return new CellState(entry, change.apply(notes), change.apply(corners), colours, struck);
    }

    boolean hasPencilMarks() {
        return !notes.shown().isEmpty() || !corners.shown().isEmpty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellState that
                && entry == that.entry
                && notes.equals(that.notes)
                && corners.equals(that.corners)
                && colours.equals(that.colours)
                && struck.equals(that.struck);
    }

    @Override
    public int hashCode() {
        return Objects.hash(entry, notes, corners, colours, struck);
    }
}
