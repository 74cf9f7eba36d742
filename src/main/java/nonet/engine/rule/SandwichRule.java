package nonet.engine.rule;

import java.util.List;
import nonet.engine.cell.DigitSet;

/** A number in the margin is the sum of the digits between the crusts of its row or column: 1 and the highest digit. It may be 0. */
record SandwichRule() implements Rule {

    @Override
    public void state(Clue clue, Design design, Statement statement) {
        int size = design.size();
        int crusts = DigitSet.of(1, size).mask();
        // The state is the mask of the digits so far and, above that, the sum since the first crust.
        statement.allow(clue.cells(), (state, place, digit) -> {
            int used = state & DigitSet.upTo(size).mask();
            int bit = DigitSet.of(digit).mask();
            boolean inside = Integer.bitCount(used & crusts) == 1;
            int sum = (state >> size) + (inside && (bit & crusts) == 0 ? digit : 0);
            boolean closes = inside && (bit & crusts) != 0;
            if ((used & bit) != 0 || sum > clue.value() || (closes && sum < clue.value())) {
                return Automaton.REJECT;
            }
            return (closes ? 0 : sum << size) | used | bit;
        });
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        return List.of(
                Figure.mark(Figure.Style.NUMBER, gesture().origin(clue.cells()), Integer.toString(clue.value())));
    }

    @Override
    public Gesture gesture() {
        return Gesture.MARGIN_LINE;
    }

    @Override
    public int mostValue(int size) {
        return DigitSet.upTo(size - 1).sum() - 1;
    }

    @Override
    public boolean suits(int size) {
        return size <= LARGEST_FOR_SUMS;
    }
}
