package nonet.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;
import nonet.engine.rule.Gesture;
import nonet.engine.rule.Spot;

/** Turns a click or some selected cells into the cells of a clue, by the rule's {@link Gesture}. Empty where they make none. */
final class ClueGestures {
    private ClueGestures() {}

    /** The choices for a click: one for a cell, an edge or a corner, and up to two for a place in the margin. */
    static List<List<Cell>> at(Spot click, Gesture gesture, Layout layout) {
        List<List<Cell>> shapes = new ArrayList<>();
        for (Cell cell : layout.cells()) {
            switch (gesture) {
                case CELL -> shapes.add(List.of(cell));
                case EDGE ->
                    layout.beside(cell)
                            .forEach(other -> shapes.add(CellSet.of(cell, other).toList()));
                case CORNER -> corner(cell, layout).ifPresent(shapes::add);
                case MARGIN_LINE, MARGIN_DIAGONAL -> shapes.addAll(gesture.raysFrom(cell, layout));
                default -> {}
            }
        }
        ToDoubleFunction<List<Cell>> distance =
                cells -> click.distanceTo(gesture.isInMargin() ? gesture.origin(cells) : Spot.amid(cells));
        double nearest = Math.min(
                reach(gesture), shapes.stream().mapToDouble(distance).min().orElse(0));
        return shapes.stream()
                .filter(cells -> distance.applyAsDouble(cells) <= nearest)
                .distinct()
                .limit(gesture.isInMargin() ? 2 : 1)
                .toList();
    }

    /**
     * The clues' cells for a drag or a selection. An edge lies between each two cells of it, a corner is below and to the right of its
     * first cell, and a clue in the margin goes the way of its first two.
     */
    static List<List<Cell>> along(List<Cell> trail, Gesture gesture, Layout layout) {
        if (trail.isEmpty()) {
            return List.of();
        }
        Stream<List<Cell>> steps = IntStream.range(1, trail.size()).mapToObj(at -> trail.subList(at - 1, at + 1));
        return switch (gesture) {
            case CELL -> trail.stream().distinct().map(List::of).toList();
            case EDGE ->
                steps.map(step -> CellSet.copyOf(step).toList())
                        .filter(edge -> gesture.fits(edge, layout))
                        .distinct()
                        .toList();
            case CORNER ->
                corner(CellSet.copyOf(trail).first(), layout).stream().toList();
            case PATH ->
                trail.size() > 1
                                && steps.allMatch(step -> Spot.of(step.get(0)).distanceTo(Spot.of(step.get(1))) < 2)
                                && gesture.fits(trail, layout)
                        ? List.of(trail)
                        : List.of();
            default ->
                gesture.raysFrom(trail.get(0), layout).stream()
                        .filter(ray -> trail.size() == 1
                                || (ray.size() > 1 && ray.get(1).equals(trail.get(1))))
                        .sorted(Comparator.comparingInt(List::size))
                        .limit(1)
                        .toList();
        };
    }

    /** The shape, and then its copy whose first cell is the target. */
    static Optional<List<Cell>> twins(List<Cell> shape, Cell target, Layout layout) {
        int rows = target.row() - shape.get(0).row();
        int columns = target.column() - shape.get(0).column();
        List<Cell> copy = shape.stream()
                .flatMap(cell -> layout.step(cell, rows, columns).stream())
                .toList();
        return copy.size() == shape.size() && Collections.disjoint(shape, copy)
                ? Optional.of(Stream.concat(shape.stream(), copy.stream()).toList())
                : Optional.empty();
    }

    /** How near to its place a click must be, in cells. A click in the middle of a cell only selects that cell. */
    private static double reach(Gesture gesture) {
        return gesture == Gesture.EDGE ? 0.33 : gesture == Gesture.CELL ? 0.75 : 0.5;
    }

    private static Optional<List<Cell>> corner(Cell first, Layout layout) {
        return layout.step(first, 1, 1)
                .map(last ->
                        CellSet.rectangle(first.row(), first.column(), 2, 2).toList());
    }
}
