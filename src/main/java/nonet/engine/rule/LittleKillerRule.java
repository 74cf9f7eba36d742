package nonet.engine.rule;

import java.util.List;

/** A number in the margin is the sum of the diagonal at which its arrow points. Digits may repeat along it. */
record LittleKillerRule() implements Rule {

    @Override
    public void state(Clue clue, Design design, Statement statement) {
        if (clue.value() != 0) {
            statement.equation(clue.cells(), place -> 1, clue.value());
        }
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        Spot origin = gesture().origin(clue.cells());
        Spot start = Spot.of(clue.cells().get(0));
        return List.of(
                Figure.mark(Figure.Style.NUMBER, origin, Figure.label(clue)),
                Figure.line(Figure.Style.ARROW, List.of(origin.towards(start, 0.3), origin.towards(start, 0.66))));
    }

    @Override
    public Gesture gesture() {
        return Gesture.MARGIN_DIAGONAL;
    }

    @Override
    public int mostValue(int size) {
        return size * size;
    }

    @Override
    public boolean suits(int size) {
        return size <= LARGEST_FOR_SUMS;
    }
}
