package nonet.engine.rule;

import nonet.engine.cell.CellSet;

/**
 * A part of a clue's look, as plain data.
 *
 * @param label what is written in the corner of the first cell; often empty
 */
public record Figure(Style style, CellSet cells, String label) {
    /** Each tint comes with a line, so that no meaning rests on colour alone. */
    public enum Style {
        TINT_AND_OUTLINE,
        TINT_AND_DIAGONAL,
        /** A dashed line inside the cells' edges, from which the notes keep clear. */
        FENCE
    }

    Figure(Style style, CellSet cells) {
        this(style, cells, "");
    }
}
