package nonet.engine.logic;

import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Condition;
import nonet.engine.grid.House;
import org.jspecify.annotations.Nullable;

/**
 * One line of a proof by contradiction. A branch runs from a supposition to an impasse at the same depth, and the line
 * after it, one depth further out, strikes the supposed candidate.
 *
 * @param depth how many other suppositions are in force around the line's own
 * @param cells the one cell that the line is about, or all those of the house or cage of an impasse
 * @param house where the rule applies, or null if it applies within the cell
 * @param leftover the rule of 45 that a line of the kind {@link Kind#LEFTOVER} uses
 * @param condition the one that an unfit digit or an impasse breaks, if it is no cage
 */
public record ProofLine(
        Kind kind,
        int depth,
        CellSet cells,
        DigitSet digits,
        @Nullable House house,
        Pattern.@Nullable Leftover leftover,
        @Nullable Condition condition) {
    /** What a line says. */
    public enum Kind {
        SUPPOSED,
        /** The digit is the last one for its cell, or this is its last place in the house. */
        FORCED,
        /** With any of these digits in the cell, the cage cannot make its sum, or the condition has no filling. */
        UNFIT,

        /** With any of these digits in the cell, the cells that the rule of 45 leaves over cannot make their sum. */
        LEFTOVER,
        /** The cell has no digit left, the house has no place for the digit, or the cage or condition cannot be filled. */
        IMPASSE,
        /** The branch just before this line ruled the digit out. */
        REFUTED
    }

    /** The candidate that the line supposes, forces or refutes. */
    public Candidate candidate() {
        return new Candidate(cells.first(), digits.first());
    }

    boolean reliesOnAbsence(Candidate gone) {
        if (leftover != null) {
            return leftover.cells().contains(gone.cell());
        } else if (condition != null) {
            return condition.area().contains(gone.cell());
        } else if (house == null) {
            return (kind == Kind.FORCED || kind == Kind.IMPASSE) && cells.contains(gone.cell());
        }
        return house.contains(gone.cell()) && (house.kind() == House.Kind.PARTIAL || digits.contains(gone.digit()));
    }
}
