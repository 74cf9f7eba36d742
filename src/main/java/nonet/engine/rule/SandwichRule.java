package nonet.engine.rule;

import java.util.List;
import nonet.engine.cell.DigitSet;

/** A number in the margin is the sum of the digits between the crusts of its row or column: 1 and the highest digit. It may be 0. */
record SandwichRule() implements Rule {

    /** The state is the mask of the digits so far and, above that, the sum since the first crust. */
    private record Filling(int size, int total) implements Automaton {
        @Override
        public int next(int state, int place, int digit) {
            int crusts = 1 | 1 << (size - 1);
            int used = state & ((1 << size) - 1);
            int bit = 1 << (digit - 1);
            boolean inside = Integer.bitCount(used & crusts) == 1;
            boolean closes = inside && (bit & crusts) != 0;
            int sum = (state >> size) + (inside && !closes ? digit : 0);
            return (used & bit) != 0 || sum > total || (closes && sum < total)
                    ? REJECT
                    : (closes ? 0 : sum << size) | used | bit;
        }

        @Override
        public boolean repeatsNothing() {
            return true;
        }
    }

    @Override
    public void state(Clue clue, Design design, Statement statement) {
        statement.allow(clue.cells(), new Filling(design.size(), clue.value()));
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
