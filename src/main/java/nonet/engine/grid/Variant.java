package nonet.engine.grid;

import java.util.Arrays;
import java.util.Optional;

/** The kinds of board. Later versions may add more. */
public enum Variant {
    CLASSIC("classic", 9),
    /** Classic, with cages whose digits differ and add up to a sum. */
    KILLER("killer", 9),
    /** Regions of any shape in place of the boxes. */
    JIGSAW("jigsaw", 9),
    /** Classic, and each long diagonal holds every digit. */
    DIAGONAL("diagonal", 9),
    /** Classic, and four more squares of nine cells hold every digit. */
    WINDOKU("windoku", 9),
    SIX_BY_SIX("6x6", 6),
    FOUR_BY_FOUR("4x4", 4);

    private final String id;
    private final int size;

    Variant(String id, int size) {
        this.id = id;
        this.size = size;
    }

    public static Optional<Variant> fromId(String id) {
        return Arrays.stream(values())
                .filter(variant -> variant.id.equalsIgnoreCase(id))
                .findFirst();
    }

    /** The name in files and on the command line, such as {@code killer} or {@code 6x6}. */
    public String id() {
        return id;
    }

    /** The number of rows, of columns and of digits. */
    public int size() {
        return size;
    }
}
