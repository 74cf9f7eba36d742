package nonet.engine.grid;

import java.util.ArrayList;
import java.util.List;

/** Cells of a Killer that hold different digits, which add up to the sum. */
public record Cage(CellSet cells, int sum) {
    /** Every set of digits by its size and its sum. */
    private static final List<List<DigitSet>> COMBINATIONS = allCombinations();

    private static final int SUMS = 46;

    /** The sets of so many different digits that add up to the sum, in dictionary order. There may be none. */
    public static List<DigitSet> combinations(int size, int sum) {
        return size < 0 || size > 9 || sum < 0 || sum >= SUMS ? List.of() : COMBINATIONS.get(size * SUMS + sum);
    }

    /** The sets of digits that could fill this cage on an empty board. */
    public List<DigitSet> combinations() {
        return combinations(cells.size(), sum);
    }

    private static List<List<DigitSet>> allCombinations() {
        List<List<DigitSet>> table = new ArrayList<>();
        for (int index = 0; index < 10 * SUMS; index++) {
            table.add(new ArrayList<>());
        }
        // Counting down, with the digit 1 as the highest bit, gives dictionary order.
        for (int reversed = DigitSet.ALL.mask(); reversed >= 0; reversed--) {
            DigitSet digits = new DigitSet(Integer.reverse(reversed) >>> (Integer.SIZE - 9));
            table.get(digits.size() * SUMS + digits.sum()).add(digits);
        }
        return table.stream().map(List::copyOf).toList();
    }
}
