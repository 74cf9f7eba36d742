package nonet.engine.grid;

import java.util.List;
import nonet.ids.Ids;

/** Regions, cages or a tagged line that describe no board. The fault and its details let a caller say why in any language. */
public final class RulesException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** What is wrong, with the details that come with it. Later versions may add more. */
    public enum Fault {
        /** The tag. */
        UNKNOWN_TAG,
        /** The tag, the number of parts between colons, and the number that it needs. */
        PART_COUNT,
        /** The number of cells, and the number that the board has. */
        CELL_COUNT,
        /** The character, and the highest digit. */
        BAD_DIGIT,
        /** The number of cells in the map of regions or cages. */
        MAP_LENGTH,
        /** The character in the map of regions or cages. */
        BAD_NAME,
        /** The number of regions. */
        REGION_COUNT,
        /** The region's first cell, and its size. */
        REGION_SIZE,
        /** The number of sums, and of cages. */
        SUM_COUNT,
        /** The text that is no sum. */
        BAD_SUM,
        /** The number of cages, and the most that a board can have. */
        CAGE_COUNT,
        /** The cage's first cell, and its size. */
        CAGE_SIZE,
        /** The cage's first cell, its size and its sum. */
        CAGE_SUM,
        /** What the cages, which cover the board, add up to; and what the board does. */
        TOTAL
    }

    private final Fault fault;
    private final transient List<Object> details;

    RulesException(Fault fault, Object... details) {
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
