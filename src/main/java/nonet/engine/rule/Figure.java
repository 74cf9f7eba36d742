package nonet.engine.rule;

import java.util.List;
import nonet.engine.cell.CellSet;

/**
 * A part of a clue's look, as plain data.
 *
 * @param cells those of an area
 * @param spots the course of a line, or the place of a mark
 * @param label what is written on a mark, or in the corner of an area's first cell; often empty
 */
public record Figure(Style style, CellSet cells, List<Spot> spots, String label) {
    /** The radius of a {@link Style#RING}, at which a line that leaves it starts. */
    public static final double RING_RADIUS = 0.41;

    /** In the order in which they are painted. No meaning rests on colour alone: each tint comes with a line or a mark. */
    public enum Style {
        TINT,
        TINT_AND_OUTLINE,
        TINT_AND_DIAGONAL,
        DISC,
        SQUARE,
        THERMOMETER,
        BULB,
        RENBAN,
        WHISPER,
        PALINDROME,
        REGION_SUM,
        THIN_LINE,
        ARROW,
        /** A circle round one spot, or a pill round several. */
        RING,
        /** A dashed line inside the cells' edges, from which the notes keep clear. */
        FENCE,
        WHITE_DOT,
        BLACK_DOT,
        /** A circle on a corner, with up to four digits in it. */
        QUADRUPLE,
        /** Small writing that covers the lines beneath it. */
        LETTER,
        /** Writing in the margin. */
        NUMBER;

        public boolean isWide() {
            return !isTint() && compareTo(REGION_SUM) <= 0;
        }

        public boolean isTint() {
            return compareTo(TINT_AND_DIAGONAL) <= 0;
        }
    }

    static Figure area(Style style, CellSet cells, String label) {
        return new Figure(style, cells, List.of(), label);
    }

    static Figure line(Style style, List<Spot> spots) {
        return new Figure(style, CellSet.NONE, spots, "");
    }

    static Figure mark(Style style, Spot at, String label) {
        return new Figure(style, CellSet.NONE, List.of(at), label);
    }

    /** A clue's value as a label, which is empty for none. */
    static String label(Clue clue) {
        return clue.value() == 0 ? "" : Integer.toString(clue.value());
    }
}
