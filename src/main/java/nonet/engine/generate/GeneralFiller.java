package nonet.engine.generate;

import java.util.List;
import java.util.Optional;
import nonet.engine.grid.Cell;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;

/**
 * Fills a board with any houses. Going cell by cell, as {@link GridFiller} does, meets a diagonal's dead ends far too
 * late, so this takes the cell with the fewest choices first. It leaves the solver alone, so that tuning the solver
 * never changes which grid a seed gives.
 */
final class GeneralFiller {
    /** After so many candidates a fresh start does better, and some jigsaws cannot be filled at all. */
    private static final int PATIENCE = 400;

    private final Rules rules;
    private final Chance chance;
    private final int[][] houses;
    private final int[][] peers = new int[Cell.COUNT][];
    private final int[] digits = new int[Cell.COUNT];
    private int iterations;

    private GeneralFiller(Rules rules, Chance chance) {
        this.rules = rules;
        this.chance = chance;
        List<House> all = rules.houses();
        houses = new int[all.size()][];
        for (House house : all) {
            houses[house.index()] = Shapes.indexes(house.cells());
        }
        for (Cell cell : rules.cells()) {
            peers[cell.index()] = Shapes.indexes(rules.peers(cell));
        }
    }

    /** A random full grid, unless this try runs into too many dead ends. */
    static Optional<GridFiller.Filled> fill(Rules rules, Chance chance) {
        GeneralFiller filler = new GeneralFiller(rules, chance);
        int[] masks = new int[Cell.COUNT];
        for (Cell cell : rules.cells()) {
            masks[cell.index()] = rules.digits().mask();
        }
        return filler.fillRest(masks, rules.cells().size())
                ? Optional.of(new GridFiller.Filled(Grid.of(rules, filler.digits), filler.iterations))
                : Optional.empty();
    }

    private boolean fillRest(int[] masks, int blanks) {
        if (blanks == 0) {
            return true;
        }
        if (!keepHiddenSingles(masks)) {
            return false;
        }
        int cell = tightestBlank(masks);
        for (int digit : chance.shuffled(new DigitSet(masks[cell]).toList())) {
            if (++iterations > PATIENCE) {
                break;
            }
            int[] next = masks.clone();
            next[cell] = 1 << (digit - 1);
            for (int peer : peers[cell]) {
                next[peer] &= ~next[cell];
            }
            digits[cell] = digit;
            if (fillRest(next, blanks - 1)) {
                return true;
            }
        }
        digits[cell] = 0;
        return false;
    }

    /** Keeps a cell for the digit that has no other place in a house; false if a digit has no place at all. */
    private boolean keepHiddenSingles(int[] masks) {
        for (int[] house : houses) {
            int once = 0;
            int twice = 0;
            for (int cell : house) {
                twice |= once & masks[cell];
                once |= masks[cell];
            }
            if (Integer.bitCount(once) < house.length) {
                return false;
            }
            for (int cell : house) {
                masks[cell] = (masks[cell] & ~twice) == 0 ? masks[cell] : masks[cell] & ~twice;
            }
        }
        return true;
    }

    private int tightestBlank(int[] masks) {
        int best = -1;
        for (int cell = 0; cell < Cell.COUNT; cell++) {
            boolean blank = digits[cell] == 0 && Math.max(cell / 9, cell % 9) < rules.size();
            if (blank && (best < 0 || Integer.bitCount(masks[cell]) < Integer.bitCount(masks[best]))) {
                best = cell;
            }
        }
        return best;
    }
}
