package nonet.engine.rule;

import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;

/** A renban line holds a run of consecutive digits, each once and in any order. */
record RenbanRule() implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        List<Cell> cells = clue.cells().stream().distinct().toList();
        statement.differ(clue.area());
        // The state is the mask of the digits so far.
        statement.allow(cells, (used, place, digit) -> {
            DigitSet digits = new DigitSet(used).with(digit);
            return digits.size() > place && digits.last() - digits.first() < cells.size()
                    ? digits.mask()
                    : Automaton.REJECT;
        });
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        return List.of(Figure.line(Figure.Style.RENBAN, Spot.along(clue.cells())));
    }

    @Override
    public Gesture gesture() {
        return Gesture.PATH;
    }

    @Override
    public boolean suits(int size) {
        return size <= LARGEST_FOR_SUMS;
    }
}
