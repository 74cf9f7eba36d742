package nonet.engine.rule;

import java.util.List;
import java.util.Objects;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.ids.Ids;
import org.jspecify.annotations.Nullable;

/**
 * One use of a rule on a board, such as a cage. A clue with no cells only switches its rule on: that is all that a rule of the whole
 * board needs, and for any other it tells the editor that such clues are still to be drawn.
 *
 * @param cells in the order that its {@link Gesture} gives them
 * @param value the number that is written on it, such as a cage's sum; 0 for none
 */
public record Clue(RuleType type, List<Cell> cells, int value) {
    public Clue {
        cells = List.copyOf(
                type.gesture().isOrdered() ? cells : CellSet.copyOf(cells).toList());
    }

    public Clue(RuleType type, CellSet cells, int value) {
        this(type, cells.toList(), value);
    }

    /** A clue that goes by this number, which it does not show if that is the usual one on a board of this size. */
    public static Clue numbered(RuleType type, List<Cell> cells, int number, int size) {
        return new Clue(type, cells, number == type.rule().usualValue(size) ? 0 : number);
    }

    public static Clue switchOn(RuleType type) {
        return new Clue(type, List.of(), 0);
    }

    public Clue with(int otherValue) {
        return new Clue(type, cells, otherValue);
    }

    /** The value or, if there is none, the number that the rule usually goes by on a board of this size. */
    public int number(int size) {
        return value == 0 ? type.rule().usualValue(size) : value;
    }

    public CellSet area() {
        return CellSet.copyOf(cells);
    }

    /** Whether the clue only keeps a place for others of its type. */
    public boolean isBlank() {
        return cells.isEmpty() && !type.isSwitch();
    }

    /** Written out because the generated method is slow to set up, and this one runs before the first paint. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Clue that && type == that.type && value == that.value && cells.equals(that.cells);
    }

    @Override
    public int hashCode() {
        return Objects.hash(Ids.of(type), cells, value);
    }
}
