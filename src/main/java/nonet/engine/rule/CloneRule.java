package nonet.engine.rule;

import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** Two shaded shapes with the same letter hold the same digits in the same places. */
record CloneRule() implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        int half = clue.cells().size() / 2;
        for (int place = 0; place < half; place++) {
            statement.path(
                    List.of(clue.cells().get(place), clue.cells().get(half + place)), (one, other) -> one == other);
        }
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        List<Cell> cells = clue.cells();
        String letter = Character.toString('A' + design.drawn(clue.type()).indexOf(clue) % 26);
        return Stream.of(cells.subList(0, cells.size() / 2), cells.subList(cells.size() / 2, cells.size()))
                .map(shape -> Figure.area(Figure.Style.TINT_AND_OUTLINE, CellSet.copyOf(shape), letter))
                .toList();
    }

    @Override
    public Gesture gesture() {
        return Gesture.TWINS;
    }
}
