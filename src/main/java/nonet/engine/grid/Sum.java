package nonet.engine.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.rule.Rule;

/**
 * Cells whose digits differ and add up to a total.
 *
 * @param combinations the sets of digits that could fill the cells on an empty board
 */
public record Sum(House house, int total, List<DigitSet> combinations) {
    /** Sums are played on boards of up to so many rows. */
    public static final int LARGEST_BOARD = Rule.LARGEST_FOR_SUMS;

    public static final int LARGEST_TOTAL = 45;

    /** Every set of the digits 1 to 9, by its size and its total. */
    private static final List<List<DigitSet>> COMBINATIONS = allCombinations();

    /** The sets of so many of the digits that add up to the total, in dictionary order. There may be none. */
    public static List<DigitSet> combinations(int count, int total, DigitSet digits) {
        if (count < 0 || count > LARGEST_BOARD || total < 0 || total > LARGEST_TOTAL) {
            return List.of();
        }
        List<DigitSet> found = new ArrayList<>();
        for (DigitSet combination : COMBINATIONS.get(key(count, total))) {
            if (combination.minus(digits).isEmpty()) {
                found.add(combination);
            }
        }
        return List.copyOf(found);
    }

    public CellSet cells() {
        return house.cells();
    }

    /** The combinations that can be written into the cells, if each cell may take only its options. */
    public List<DigitSet> possible(Function<Cell, DigitSet> options) {
        int[] masks = cells().toList().stream()
                .mapToInt(cell -> options.apply(cell).mask())
                .toArray();
        Fitter fitter = new Fitter();
        return combinations.stream()
                .filter(digits -> fitter.fit(digits.mask(), masks, masks.length, new int[masks.length]))
                .toList();
    }

    private static int key(int count, int total) {
        return count * (LARGEST_TOTAL + 1) + total;
    }

    private static List<List<DigitSet>> allCombinations() {
        List<List<DigitSet>> table = new ArrayList<>();
        while (table.size() <= key(LARGEST_BOARD, LARGEST_TOTAL)) {
            table.add(new ArrayList<>());
        }
        // Counting down, with the digit 1 as the highest bit, gives dictionary order.
        for (int reversed = DigitSet.CLASSIC.mask(); reversed >= 0; reversed--) {
            DigitSet digits = new DigitSet(Integer.reverse(reversed) >>> (Integer.SIZE - LARGEST_BOARD));
            table.get(key(digits.size(), digits.sum())).add(digits);
        }
        return table;
    }
}
