package nonet.engine.rule;

import java.util.List;
import nonet.engine.cell.Cell;

/** A palindrome line reads the same from both ends. */
record PalindromeRule() implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        List<Cell> cells = clue.cells();
        for (int place = 0; place < cells.size() / 2; place++) {
            statement.path(
                    List.of(cells.get(place), cells.get(cells.size() - 1 - place)), (one, other) -> one == other);
        }
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        return List.of(Figure.line(Figure.Style.PALINDROME, Spot.along(clue.cells())));
    }

    @Override
    public Gesture gesture() {
        return Gesture.PATH;
    }
}
