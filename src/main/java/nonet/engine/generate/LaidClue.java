package nonet.engine.generate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.FillingTable;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Gesture;
import nonet.engine.rule.RuleType;
import org.jspecify.annotations.Nullable;

/** A clue that could be laid on a classic board, with the room that it takes. */
final class LaidClue {
    /** The room that some clues take together. */
    static final class Room {
        private final BitSet points = new BitSet();
        private final BitSet starts = new BitSet();

        void add(LaidClue clue) {
            points.or(clue.points);
            starts.set(clue.start);
        }

        boolean crosses(LaidClue clue) {
            return points.get(clue.start) || points.intersects(clue.points) || starts.intersects(clue.points);
        }
    }

    /** Room is counted in points half a cell apart, so that an edge and a corner each have one. */
    private static final int POINTS_ACROSS = 17;

    /** The indexes of its cells, in order. */
    final int[] cells;

    private final ClueShapes shapes;
    private final BitSet points;

    /** The point of an arrow's circle, which other arrows may share; otherwise one of {@link #points}. */
    private final int start;

    private final int[] options;
    private @Nullable FillingTable fillings;

    private LaidClue(ClueShapes shapes, int[] cells, BitSet points, int start) {
        this.shapes = shapes;
        this.cells = cells;
        this.points = points;
        this.start = start;
        options = new int[cells.length];
    }

    /** Empty if the clue crosses itself. */
    static Optional<LaidClue> of(ClueShapes shapes, Cell[] path) {
        int[] cells = new int[path.length];
        BitSet points = new BitSet(POINTS_ACROSS * POINTS_ACROSS);
        for (int place = 0; place < cells.length; place++) {
            cells[place] = path[place].index();
            points.set(point(cells[place]));
            points.set((point(cells[place]) + point(cells[Math.max(0, place - 1)])) / 2);
        }
        if (points.cardinality() < 2 * cells.length - 1) {
            return Optional.empty();
        }
        if (shapes.type().gesture() == Gesture.EDGE) {
            points.clear(point(cells[0]));
            points.clear(point(cells[1]));
            return Optional.of(new LaidClue(shapes, cells, points, points.nextSetBit(0)));
        }
        points.set(point(cells[0]), shapes.type() != RuleType.ARROW);
        return Optional.of(new LaidClue(shapes, cells, points, point(cells[0])));
    }

    Clue clue() {
        return new Clue(shapes.type(), Arrays.stream(cells).mapToObj(Cell::of).toList(), 0);
    }

    boolean crosses(LaidClue other) {
        return points.intersects(other.points) || points.get(other.start) || other.points.get(start);
    }

    /** How strongly long clues of this rule are favoured. Long thermometers are few, and tell much more than short ones. */
    int leaning() {
        return shapes.type() == RuleType.THERMOMETER ? 2 : 0;
    }

    boolean touches(CellSet some) {
        for (int cell : cells) {
            if (some.contains(Cell.of(cell))) {
                return true;
            }
        }
        return false;
    }

    /** Leaves the clue's cells the digits that are in some filling. Returns the digits that all fillings have. */
    int narrow(int[] masks) {
        if (fillings == null) {
            fillings = shapes.fillings(cells);
        }
        for (int place = 0; place < cells.length; place++) {
            options[place] = masks[cells[place]];
        }
        int needed = fillings.narrow(options);
        for (int place = 0; place < cells.length; place++) {
            masks[cells[place]] = options[place];
        }
        return needed;
    }

    private static int point(int cell) {
        return 2 * (cell / 9 * POINTS_ACROSS + cell % 9);
    }
}
