package nonet.engine.grid;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Cell;

/**
 * All fillings of a few cells, which are quicker to go through than to search for. Each is packed into a long, with a mask of nine
 * bits for each cell.
 */
public final class FillingTable {
    public static final int MOST_CELLS = 7;

    private static final int MOST_FILLINGS = 4000;
    private static final int BITS = 9;
    private static final int DIGITS = (1 << BITS) - 1;

    private final Diagram diagram;
    private final int[][] earlierPeers;
    private long[] fillings = new long[16];
    private int count;

    private FillingTable(Diagram diagram, int[][] earlierPeers) {
        this.diagram = diagram;
        this.earlierPeers = earlierPeers;
        fill(0, 0, 0);
    }

    /** The ways through the diagram on which the cells' peers differ. Empty if there are too many, or if they cannot be packed. */
    public static Optional<FillingTable> of(Diagram diagram, List<Cell> cells, Rules rules) {
        return of(diagram, Condition.earlierPeers(cells, rules::peers), rules.size());
    }

    static Optional<FillingTable> of(Diagram diagram, int[][] earlierPeers, int size) {
        return size > BITS || earlierPeers.length > MOST_CELLS
                ? Optional.empty()
                : Optional.of(new FillingTable(diagram, earlierPeers)).filter(table -> table.count <= MOST_FILLINGS);
    }

    /**
     * Leaves each cell those of its options that are in some filling.
     *
     * @return the digits that all of those fillings have
     */
    public int narrow(int[] options) {
        long open = 0;
        for (int place = 0; place < options.length; place++) {
            open |= (long) options[place] << (BITS * place);
        }
        long usable = 0;
        int needed = DIGITS;
        for (int index = 0; index < count; index++) {
            long filling = fillings[index];
            if ((filling & ~open) == 0) {
                usable |= filling;
                long folded = filling | filling >> (4 * BITS);
                folded |= folded >> (2 * BITS);
                needed &= (int) (folded | folded >> BITS);
            }
        }
        for (int place = 0; place < options.length; place++) {
            options[place] = (int) (usable >> (BITS * place)) & DIGITS;
        }
        return needed;
    }

    private void fill(int place, int node, long packed) {
        if (place == earlierPeers.length) {
            fillings = count < fillings.length ? fillings : Arrays.copyOf(fillings, 2 * count);
            fillings[count++] = packed;
            return;
        }
        int taken = 0;
        for (int earlier : earlierPeers[place]) {
            taken |= (int) (packed >> (BITS * earlier));
        }
        for (int edge = diagram.firstEdge(node); edge < diagram.firstEdge(node + 1); edge++) {
            for (int rest = diagram.digits(edge) & ~taken; rest != 0 && count <= MOST_FILLINGS; rest &= rest - 1) {
                fill(place + 1, diagram.target(edge), packed | (long) (rest & -rest) << (BITS * place));
            }
        }
    }
}
