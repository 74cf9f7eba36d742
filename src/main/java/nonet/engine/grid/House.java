package nonet.engine.grid;

import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.rule.Clue;
import nonet.ids.Ids;
import org.jspecify.annotations.Nullable;

/**
 * Cells in which no digit repeats. Every kind but {@link Kind#PARTIAL} holds each digit of its board exactly once.
 *
 * @param index the house's place among those of its rules
 * @param number what players call it by: its place, from 1, among the houses with its {@link #noun}; for a partial one, its clue's value
 * @param clue the clue that states the house, unless the layout does
 */
public record House(
        int index,
        Kind kind,
        int number,
        CellSet cells,
        @Nullable Clue clue) {
    /** Where a house comes from, and how the techniques may use it. */
    public enum Kind {
        BOX,
        ROW,
        COLUMN,
        /** What a jigsaw has in place of a box. */
        REGION,
        /** A clue's house that meets each row and column once, such as a diagonal. */
        EXTRA_LINE,
        /** Any other house of a clue, such as a window. */
        EXTRA_BLOCK,
        /** Cells that only have to differ, such as a cage or two cells a knight's move apart. */
        PARTIAL
    }

    public boolean contains(Cell cell) {
        return cells.contains(cell);
    }

    /** Whether the house counts as a line, like a row, or else as a block, like a box. */
    public boolean isLine() {
        return kind == Kind.ROW || kind == Kind.COLUMN || kind == Kind.EXTRA_LINE;
    }

    /** Whether every board has such a house: a box or region, a row or a column. */
    public boolean isBasic() {
        return clue == null;
    }

    /** What hints call the house, such as "row" or "diagonal", as the end of the keys of their texts. */
    public String noun() {
        return clue == null ? Ids.of(kind) : clue.type().noun();
    }

    /** A hash that stays the same from run to run. A record's own hash would include the kind's, which changes. */
    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public String toString() {
        return noun() + " " + number;
    }
}
