package nonet.engine.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;

/** A maximum is greater than each cell beside it that is no maximum too, and a minimum is less in the same way. */
record ExtremeRule(boolean greatest) implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        List<Cell> cells = Stream.concat(clue.cells().stream(), compared(clue, design).stream())
                .toList();
        // The state is the digit of the marked cell.
        statement.allow(
                cells,
                (own, place, digit) ->
                        place == 0 ? digit : (greatest ? own > digit : own < digit) ? own : Automaton.REJECT);
    }

    /** On each side stands the sign of "greater than" or "less than", with its point at the lesser cell. */
    @Override
    public List<Figure> figures(Clue clue, Design design) {
        List<Figure> figures = new ArrayList<>(List.of(Figure.area(Figure.Style.TINT, clue.area(), "")));
        Spot middle = Spot.amid(clue.cells());
        for (Cell other : compared(clue, design)) {
            Spot point = middle.towards(Spot.of(other), greatest ? 0.46 : 0.37);
            Spot base = middle.towards(Spot.of(other), greatest ? 0.37 : 0.46);
            double rows = 0.11 * (other.column() - middle.column());
            double columns = 0.11 * (other.row() - middle.row());
            figures.add(Figure.line(
                    Figure.Style.THIN_LINE, List.of(base.plus(rows, columns), point, base.plus(-rows, -columns))));
        }
        return figures;
    }

    @Override
    public Gesture gesture() {
        return Gesture.CELL;
    }

    private static List<Cell> compared(Clue clue, Design design) {
        return design.layout().beside(clue.cells().get(0)).stream()
                .filter(other -> !design.clues().contains(new Clue(clue.type(), List.of(other), 0)))
                .toList();
    }
}
