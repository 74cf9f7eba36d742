package nonet.engine.generate;

import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;

/**
 * Fills a board with any houses. Going cell by cell, as {@link GridFiller} does, meets a diagonal's dead ends far too
 * late, so this takes the cell with the fewest choices first. It leaves the solver alone, so that tuning the solver
 * never changes which grid a seed gives.
 */
final class GeneralFiller {
    /** After so many candidates for every 81 cells a fresh start does better, and some jigsaws cannot be filled at all. */
    private static final int PATIENCE = 400;

    private final Chance chance;
    private final int[][] houses;
    private final int[][] peers;
    private final int[] cells;
    private final int[] digits;
    private final int patience;
    private int iterations;

    private GeneralFiller(Rules rules, Chance chance) {
        cells = rules.cells().indexes();
        peers = new int[rules.indexCount()][];
        digits = new int[rules.indexCount()];
        patience = PATIENCE * rules.indexCount() / Cell.CLASSIC_COUNT;
        this.chance = chance;
        List<House> all = rules.houses();
        houses = new int[all.size()][];
        for (House house : all) {
            houses[house.index()] = house.cells().indexes();
        }
        for (Cell cell : rules.cells()) {
            peers[cell.index()] = rules.peers(cell).indexes();
        }
    }

    /** A random full grid, unless this try runs into too many dead ends. */
    static Optional<GridFiller.Filled> fill(Rules rules, Chance chance) {
        GeneralFiller filler = new GeneralFiller(rules, chance);
        int[] masks = new int[rules.indexCount()];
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
            if (++iterations > patience) {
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
        for (int cell : cells) {
            if (digits[cell] == 0 && (best < 0 || Integer.bitCount(masks[cell]) < Integer.bitCount(masks[best]))) {
                best = cell;
            }
        }
        return best;
    }
}
