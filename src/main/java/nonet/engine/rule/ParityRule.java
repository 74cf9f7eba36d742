package nonet.engine.rule;

import java.util.List;

/** A cell with a grey circle is odd, and one with a grey square is even. */
record ParityRule(boolean odd) implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        statement.allow(clue.cells(), (state, place, digit) -> (digit % 2 == 1) == odd ? 0 : Automaton.REJECT);
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        return List.of(Figure.mark(odd ? Figure.Style.DISC : Figure.Style.SQUARE, Spot.amid(clue.cells()), ""));
    }

    @Override
    public Gesture gesture() {
        return Gesture.CELL;
    }
}
