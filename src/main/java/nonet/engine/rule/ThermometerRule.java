package nonet.engine.rule;

import java.util.List;

/** Digits rise along a thermometer from its bulb, which is its first cell. */
record ThermometerRule() implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        statement.path(clue.cells(), (nearer, further) -> nearer < further);
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        List<Spot> spots = Spot.along(clue.cells());
        return List.of(Figure.line(Figure.Style.THERMOMETER, spots), Figure.mark(Figure.Style.BULB, spots.get(0), ""));
    }

    @Override
    public Gesture gesture() {
        return Gesture.PATH;
    }
}
