package nonet.engine.rule;

import java.util.List;

/** No digit repeats in a shaded region of any shape. A region with as many cells as there are digits is one more house. */
record ExtraRegionRule() implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        if (clue.cells().size() == design.size()) {
            statement.house(clue.area());
        } else {
            statement.differ(clue.area());
        }
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        return List.of(Figure.area(Figure.Style.TINT_AND_OUTLINE, clue.area(), ""));
    }

    @Override
    public Gesture gesture() {
        return Gesture.CELLS;
    }
}
