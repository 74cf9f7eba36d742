package nonet.engine.rule;

import java.util.List;
import nonet.engine.cell.Layout;

/** A Killer's cage: its digits differ, and add up to its sum. A cage with no sum says the same as an extra region. */
record CageRule() implements Rule {
    @Override
    public void state(Clue clue, Layout layout, Statement statement) {
        if (clue.value() == 0) {
            new ExtraRegionRule().state(clue, layout, statement);
        } else {
            statement.sum(clue.area(), clue.value());
        }
    }

    @Override
    public List<Figure> figures(Clue clue, Layout layout) {
        return List.of(
                new Figure(Figure.Style.FENCE, clue.area(), clue.value() == 0 ? "" : Integer.toString(clue.value())));
    }

    @Override
    public Gesture gesture() {
        return Gesture.CELLS_AND_SUM;
    }
}
