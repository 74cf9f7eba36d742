package nonet.engine.rule;

import java.util.List;

/** A Killer's cage: its digits differ, and add up to its sum. A cage with no sum says the same as an extra region. */
record CageRule() implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        if (clue.value() == 0) {
            new ExtraRegionRule().state(clue, design, statement);
        } else {
            statement.sum(clue.area(), clue.value());
        }
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        return List.of(Figure.area(Figure.Style.FENCE, clue.area(), Figure.label(clue)));
    }

    @Override
    public Gesture gesture() {
        return Gesture.CELLS_AND_SUM;
    }

    /** Any sum can be written, so that one out of reach is refused by name. */
    @Override
    public int mostValue(int size) {
        return 9999;
    }
}
