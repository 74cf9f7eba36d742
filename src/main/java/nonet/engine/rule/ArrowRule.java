package nonet.engine.rule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;

/**
 * The digits along an arrow's shaft add up to the one in its circle, which is its first cell. With a value of 2 or 3, so many cells
 * make a pill, whose digits are read as one number from left to right or downwards. Each shaft of a circle is a clue of its own.
 */
public record ArrowRule() implements Rule {
    /** The cells of the circle or the pill, in the order of their digits. */
    public static List<Cell> bulb(Clue arrow) {
        return arrow.cells().stream().limit(Math.max(1, arrow.value())).sorted().toList();
    }

    public static List<Cell> shaft(Clue arrow) {
        return arrow.cells().subList(bulb(arrow).size(), arrow.cells().size());
    }

    /** The cell of the bulb from which the shaft leaves. There must be a shaft. */
    public static Cell root(Clue arrow) {
        Spot next = Spot.of(shaft(arrow).get(0));
        return Collections.min(
                bulb(arrow), Comparator.comparingDouble(cell -> Spot.of(cell).distanceTo(next)));
    }

    @Override
    public void state(Clue clue, Design design, Statement statement) {
        int digits = bulb(clue).size();
        if (!shaft(clue).isEmpty()) {
            statement.equation(
                    Stream.concat(bulb(clue).stream(), shaft(clue).stream()).toList(),
                    place -> place < digits ? -(int) Math.pow(10, digits - 1 - place) : 1,
                    0);
        }
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        Figure ring = Figure.line(Figure.Style.RING, Spot.along(bulb(clue)));
        List<Spot> spots = new ArrayList<>(Spot.along(shaft(clue)));
        if (spots.isEmpty()) {
            return List.of(ring);
        }
        spots.add(0, Spot.of(root(clue)).towards(spots.get(0), Figure.RING_RADIUS));
        // The head stops short of the last cell's digit.
        int last = spots.size() - 1;
        spots.set(last, spots.get(last).towards(spots.get(last - 1), 0.27));
        return List.of(ring, Figure.line(Figure.Style.ARROW, spots));
    }

    @Override
    public Gesture gesture() {
        return Gesture.PATH;
    }

    @Override
    public int mostValue(int size) {
        return 3;
    }

    @Override
    public boolean suits(int size) {
        return size <= LARGEST_FOR_SUMS;
    }
}
