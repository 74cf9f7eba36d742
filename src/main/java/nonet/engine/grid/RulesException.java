package nonet.engine.grid;

import java.util.List;
import nonet.ids.Ids;

/** A design or a puzzle's line that describes no board. The fault and its details let a caller say why in any language. */
public final class RulesException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** What is wrong, with the details that come with it. */
    public enum Fault {
        /** The tag. */
        UNKNOWN_TAG,
        /** The tag, the number of parts between colons, and the number that it needs. */
        PART_COUNT,
        /** The number of cells, and the number that the board has. */
        CELL_COUNT,
        /** The character, and the highest digit. */
        BAD_DIGIT,
        /** The number of cells in the map of regions or cages, and the number that the board has. */
        MAP_LENGTH,
        /** The character in the map of regions or cages. */
        BAD_NAME,
        /** The number of regions, and the number that the board needs. */
        REGION_COUNT,
        /** The region's first cell, its size, and the size that it needs. */
        REGION_SIZE,
        /** The number of sums, and of cages. */
        SUM_COUNT,
        /** The text that is no sum. */
        BAD_SUM,
        /** The part of a line that names no rule or clue. */
        BAD_CLUE,
        /** The number of clues, and the most that a board can have. */
        CLUE_COUNT,
        /** The rule's id, and the board's size. */
        UNSUITED,
        /** The cell of a clue. */
        OFF_BOARD,
        /** The first cell of a clue whose cells or value its rule cannot have, and the rule's id. */
        MISSHAPEN,
        /** The board's size. */
        SUMS_TOO_LARGE,
        /** A cell that is in two cages with sums. */
        CAGE_OVERLAP,
        /** The first cell of a cage or an extra region, its size, and the number of digits. */
        CAGE_SIZE,
        /** The cage's first cell, its size and its sum. */
        CAGE_SUM,
        /** What the cages, which cover the board, add up to; and what the board does. */
        TOTAL
    }

    private final Fault fault;
    private final transient List<Object> details;

    public RulesException(Fault fault, Object... details) {
        super(Ids.of(fault) + " " + List.of(details));
        this.fault = fault;
        this.details = List.of(details);
    }

    public Fault fault() {
        return fault;
    }

    public List<Object> details() {
        return details;
    }
}
