package nonet.engine.rule;

import java.util.List;

/** A Kropki dot. The digits beside a white one differ by 1, and beside a black one they are as 1 to 2; a value replaces that number. */
record DotRule(boolean black) implements Rule {
    /** Whether two digits could stand beside such a dot with this value. */
    boolean joins(int value, int one, int other) {
        int number = value == 0 ? usualValue(0) : value;
        return Math.max(one, other) == (black ? Math.min(one, other) * number : Math.min(one, other) + number);
    }

    @Override
    public void state(Clue clue, Design design, Statement statement) {
        statement.path(clue.cells(), (one, other) -> joins(clue.value(), one, other));
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        return List.of(Figure.mark(
                black ? Figure.Style.BLACK_DOT : Figure.Style.WHITE_DOT, Spot.amid(clue.cells()), Figure.label(clue)));
    }

    @Override
    public Gesture gesture() {
        return Gesture.EDGE;
    }

    @Override
    public int mostValue(int size) {
        return size;
    }

    @Override
    public int usualValue(int size) {
        return black ? 2 : 1;
    }
}
