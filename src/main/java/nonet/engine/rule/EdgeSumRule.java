package nonet.engine.rule;

import java.util.List;

/** The two digits beside a Roman numeral, X or V, add up to it. */
record EdgeSumRule(String numeral, int total) implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        statement.path(clue.cells(), (one, other) -> one + other == total);
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        return List.of(Figure.mark(Figure.Style.LETTER, Spot.amid(clue.cells()), numeral));
    }

    @Override
    public Gesture gesture() {
        return Gesture.EDGE;
    }

    @Override
    public int usualValue(int size) {
        return total;
    }
}
