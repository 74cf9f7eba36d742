package nonet.engine.rule;

import java.util.List;

/**
 * Tells which fillings of some cells are allowed, by reading their digits in turn. It is a finite automaton whose states are
 * numbers, and which starts in the state 0.
 */
public interface Automaton {
    /** The answer of {@link #next} for a digit that cannot follow. */
    int REJECT = Integer.MIN_VALUE;

    /** The state after the digit in the cell at this place, counted from 0. */
    int next(int state, int place, int digit);

    /** Whether a filling may end in this state. */
    default boolean accepts(int state) {
        return true;
    }

    /** Whether no filling has a digit twice. Saying so spares the search for fillings in which peers differ. */
    default boolean repeatsNothing() {
        return false;
    }

    /** Whether two digits may stand in two cells, in this order. */
    interface Relation {
        boolean holds(int first, int second);
    }

    /** Each digit and the next are in the relation. The state is the last digit. */
    record Path(Relation relation) implements Automaton {
        @Override
        public int next(int last, int place, int digit) {
            return place == 0 || relation.holds(last, digit) ? digit : REJECT;
        }
    }

    /** The digits, each times its weight, add up to the total. The state is the sum so far. */
    record Equation(List<Integer> weights, int total) implements Automaton {
        @Override
        public int next(int sum, int place, int digit) {
            return sum + weights.get(place) * digit;
        }

        @Override
        public boolean accepts(int sum) {
            return sum == total;
        }
    }
}
