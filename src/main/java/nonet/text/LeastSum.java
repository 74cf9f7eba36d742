package nonet.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Condition;
import nonet.engine.grid.Rules;

/** The digits with the least sum that an arrow's shaft can hold, whatever its circle. The circle is the condition's first cell. */
final class LeastSum {
    private final List<Cell> cells;
    private final int[] options;
    private final Rules rules;
    private final List<Integer> chosen = new ArrayList<>();
    private List<Integer> best = List.of();
    private int total;

    LeastSum(Condition arrow, int[] options, Rules rules) {
        this.cells = arrow.cells();
        this.options = options;
        this.rules = rules;
        // No circle holds this much, so larger sums need not be told apart.
        total = rules.size() + 1;
        extend(0);
    }

    /** Empty if the sum is more than any digit. */
    List<Integer> digits() {
        return best;
    }

    int total() {
        return total;
    }

    private void extend(int sum) {
        int place = chosen.size() + 1;
        if (place == cells.size()) {
            best = List.copyOf(chosen);
            total = sum;
            return;
        }
        for (int digit : new DigitSet(options[place])) {
            boolean taken = IntStream.range(1, place)
                    .anyMatch(earlier ->
                            chosen.get(earlier - 1) == digit && rules.sees(cells.get(earlier), cells.get(place)));
            if (!taken && sum + digit < total) {
                chosen.add(digit);
                extend(sum + digit);
                chosen.remove(place - 1);
            }
        }
    }
}
