package nonet.engine.generate;

import java.util.Arrays;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;

/**
 * Tells in microseconds how much help some clues need to fill a 9×9, by singles, naked subsets, locked candidates and the digits that a clue
 * allows or needs. It only guides {@link ClueLayout}, and leaves the solver alone so that tuning that never changes a seed's puzzle.
 */
final class QuickLogic {
    private static final int COST_OF_AN_ORBIT = 30;

    private final int[][] houses;

    /** A set of cells is two longs, for the cells below 64 and for the rest. */
    private final long[][] peers = new long[Cell.CLASSIC_COUNT][2];

    private final int[] masks = new int[Cell.CLASSIC_COUNT];

    /** The masks as they were at the start of the round before. */
    private final int[] earlier = new int[Cell.CLASSIC_COUNT];

    private final boolean[] changed = new boolean[Cell.CLASSIC_COUNT];

    private final Grid solution;
    private final List<int[]> orbits;
    private CellSet givens = CellSet.NONE;
    private CellSet undecided = CellSet.NONE;

    /** Where the clues get no further, the first of the orbits that has an undecided cell is given. */
    QuickLogic(Grid solution, List<CellSet> orbits) {
        this.solution = solution;
        this.orbits = orbits.stream().map(CellSet::indexes).toList();
        Rules rules = solution.rules();
        houses = rules.houses().stream().map(house -> house.cells().indexes()).toArray(int[][]::new);
        for (Cell cell : Cell.CLASSIC) {
            rules.peers(cell).forEach(peer -> peers[cell.index()][peer.index() >> 6] |= 1L << peer.index());
        }
    }

    /**
     * The wrong candidates that are left, added up over each time that the clues get no further, and a price for each orbit that is
     * then given. It is 0 if the clues fill the board alone. Counting stops once it is above {@code most}.
     */
    int helpNeeded(List<LaidClue> clues, int most) {
        Arrays.fill(masks, DigitSet.CLASSIC.mask());
        Arrays.fill(earlier, 0);
        givens = CellSet.NONE;
        int help = follow(clues);
        undecided = CellSet.CLASSIC.filter(cell -> Integer.bitCount(masks[cell.index()]) > 1);
        for (int[] orbit : orbits) {
            if (help <= most && isUndecided(orbit)) {
                for (int cell : orbit) {
                    masks[cell] = 1 << (solution.get(Cell.of(cell)) - 1);
                    givens = givens.with(Cell.of(cell));
                }
                help += COST_OF_AN_ORBIT + follow(clues);
            }
        }
        return help;
    }

    /** The cells that were given in the last count. */
    CellSet givens() {
        return givens;
    }

    /** The cells that the clues alone left with a choice in the last count. */
    CellSet undecided() {
        return undecided;
    }

    private boolean isUndecided(int[] cells) {
        for (int cell : cells) {
            if (Integer.bitCount(masks[cell]) > 1) {
                return true;
            }
        }
        return false;
    }

    /** Returns how many candidates are left besides the true ones. */
    private int follow(List<LaidClue> clues) {
        while (noteChanges()) {
            for (LaidClue clue : clues) {
                if (hasChanged(clue.cells)) {
                    requireAmong(clue.narrow(masks), clue.cells);
                }
            }
            for (int[] house : houses) {
                if (hasChanged(house)) {
                    narrow(house);
                }
            }
        }
        int left = 0;
        for (int mask : masks) {
            left += Integer.bitCount(mask) - 1;
        }
        return left;
    }

    /** Starts a round, in which each digit that was placed in the last one first leaves its peers. False if nothing has changed. */
    private boolean noteChanges() {
        boolean any = false;
        for (int cell = 0; cell < masks.length; cell++) {
            if (masks[cell] != earlier[cell] && Integer.bitCount(masks[cell]) == 1) {
                remove(masks[cell], peers[cell][0], peers[cell][1]);
                changed[cell] = true;
            } else {
                changed[cell] = masks[cell] != earlier[cell];
            }
            any |= changed[cell];
            earlier[cell] = masks[cell];
        }
        return any;
    }

    private boolean hasChanged(int[] cells) {
        for (int cell : cells) {
            if (changed[cell]) {
                return true;
            }
        }
        return false;
    }

    private void narrow(int[] house) {
        int once = 0;
        int twice = 0;
        int thrice = 0;
        int often = 0;
        int placed = 0;
        for (int cell : house) {
            int mask = masks[cell];
            int count = Integer.bitCount(mask);
            if (count == 1) {
                placed |= mask;
            } else if (count <= 3 && changed[cell]) {
                clearNakedSubset(mask, house);
            }
            often |= thrice & mask;
            thrice |= twice & mask;
            twice |= once & mask;
            once |= mask;
        }
        requireAmong(once & ~often & ~placed, house);
    }

    private void clearNakedSubset(int digits, int[] house) {
        int within = 0;
        for (int cell : house) {
            within += (masks[cell] & ~digits) == 0 ? 1 : 0;
        }
        for (int place = 0; place < house.length && within == Integer.bitCount(digits); place++) {
            masks[house[place]] &= (masks[house[place]] & ~digits) == 0 ? digits : ~digits;
        }
    }

    /** Each of the digits is in one of the cells, so it goes from every cell that sees all of its places among them. */
    private void requireAmong(int digits, int[] cells) {
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            int digit = rest & -rest;
            long low = -1;
            long high = -1;
            int places = 0;
            int place = 0;
            for (int cell : cells) {
                if ((masks[cell] & digit) != 0) {
                    low &= peers[cell][0];
                    high &= peers[cell][1];
                    places++;
                    place = cell;
                }
            }
            masks[place] = places == 1 ? digit : masks[place];
            remove(digit, low, high);
        }
    }

    private void remove(int digit, long low, long high) {
        for (long rest = low; rest != 0; rest &= rest - 1) {
            masks[Long.numberOfTrailingZeros(rest)] &= ~digit;
        }
        for (long rest = high; rest != 0; rest &= rest - 1) {
            masks[Long.SIZE + Long.numberOfTrailingZeros(rest)] &= ~digit;
        }
    }
}
