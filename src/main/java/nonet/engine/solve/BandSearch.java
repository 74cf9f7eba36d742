package nonet.engine.solve;

import static nonet.engine.solve.BandTables.BAND;
import static nonet.engine.solve.BandTables.BAND_PEERS;
import static nonet.engine.solve.BandTables.CONFINED;
import static nonet.engine.solve.BandTables.EVERY_ROW;
import static nonet.engine.solve.BandTables.IN_NEXT_BAND;
import static nonet.engine.solve.BandTables.ROW;
import static nonet.engine.solve.BandTables.TRIADS;
import static nonet.engine.solve.BandTables.UNCLAIMED;
import static nonet.engine.solve.BandTables.VIABLE;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search over bitboards. Word {@code 9 * band + digit} holds the cells of the band where the digit can
 * go, or stands. Singles and locked candidates are applied until nothing changes; then the search guesses, on a
 * copy of the words.
 */
final class BandSearch {
    private static final int WORDS = 27;
    private static final int EVERY_WORD = (1 << WORDS) - 1;

    /** After the words come three for the cells of each band that are still open. */
    private static final int OPEN = WORDS;

    private static final int STATE = OPEN + 3;
    private static final int PAIR_WEIGHT = 3;

    private final int[] words = new int[STATE];
    private final int[] saved = new int[STATE * Cell.COUNT];

    /** Per band, the open cells with exactly two candidates; a by-product of looking for naked singles. */
    private final int[] pairs = new int[3];

    private int wanted;
    private @Nullable List<Grid> found;

    /** Counts solutions up to the limit, and adds them to the list if there is one. */
    int run(Grid grid, Collection<Candidate> excluded, int limit, @Nullable List<Grid> solutions) {
        wanted = limit;
        found = solutions;
        load(grid);
        for (Candidate candidate : excluded) {
            int cell = candidate.cell().index();
            words[cell / 27 * 9 + candidate.digit() - 1] &= ~(1 << cell % 27);
        }
        if (limit > 0) {
            search(EVERY_WORD, 0);
        }
        return limit - wanted;
    }

    private void load(Grid grid) {
        Arrays.fill(words, BAND);
        for (int band = 0; band < 3; band++) {
            for (int cell = 0; cell < 27; cell++) {
                int digit = grid.get(Cell.of(27 * band + cell));
                if (digit != 0) {
                    words[9 * band + digit - 1] &= ~BAND_PEERS[cell];
                }
            }
        }
    }

    private void search(int changed, int depth) {
        int dirty = changed;
        while (propagate(dirty)) {
            if ((words[OPEN] | words[OPEN + 1] | words[OPEN + 2]) == 0) {
                record();
                return;
            }
            int guess = chooseCell();
            int band = guess / 27;
            int cell = guess % 27;
            int word = 9 * band + Integer.numberOfTrailingZeros(candidates(band, cell));
            System.arraycopy(words, 0, saved, depth * STATE, STATE);
            words[word] &= ~BAND_PEERS[cell];
            dirty = 1 << word;
            search(dirty, depth + 1);
            if (wanted == 0) {
                return;
            }
            System.arraycopy(saved, depth * STATE, words, 0, STATE);
            words[word] &= ~(1 << cell);
        }
    }

    /** Follows up the words marked in {@code changed}; false if that ends in a contradiction. */
    private boolean propagate(int changed) {
        int dirty = changed;
        while (dirty > 0) {
            dirty = settle(dirty);
            if (dirty == 0) {
                dirty = nakedSingles(0) | nakedSingles(1) | nakedSingles(2);
            }
            if (dirty == 0) {
                dirty = columnClaims();
            }
        }
        return dirty == 0;
    }

    /**
     * One round of hidden singles and locked candidates. Returns the words that it changed, or -1 if a digit has no
     * place. Working in rounds lets changes to a word add up, and lets the processor overlap one word with the next.
     */
    private int settle(int round) {
        int[] w = words;
        int dirty = 0;
        for (int rest = round; rest != 0; rest &= rest - 1) {
            int word = Integer.numberOfTrailingZeros(rest);
            int places = w[word];
            places &= VIABLE[
                    (TRIADS[places & ROW] | TRIADS[places >> 9 & ROW] << 3 | TRIADS[places >> 18 & ROW] << 6) & ROW];
            if (places == 0) {
                return -1;
            }
            int unclaimed = UNCLAIMED[columns(places)];
            dirty |= restrict(w, IN_NEXT_BAND[word], unclaimed) << IN_NEXT_BAND[word];
            dirty |= restrict(w, IN_NEXT_BAND[word + 9], unclaimed) << IN_NEXT_BAND[word + 9];
            // Division by 9, for numbers this small.
            int band = (word * 57) >> 9;
            int placed = aloneInRow(places) & w[OPEN + band];
            // Often nothing is placed, but finding that out costs more than going ahead.
            w[OPEN + band] ^= placed;
            dirty |= restrictBand(w, 9 * band, ~placed) << (9 * band);
            w[word] = places;
            dirty &= ~(1 << word);
        }
        return dirty;
    }

    /** A column that only one band can serve confines that band's box to it. Returns the words that changed. */
    private int columnClaims() {
        int[] w = words;
        int dirty = 0;
        for (int digit = 0; digit < 9; digit++) {
            int top = columns(w[digit]);
            int middle = columns(w[digit + 9]);
            int bottom = columns(w[digit + 18]);
            int bands = restrict(w, digit, CONFINED[ROW & ~(middle | bottom)])
                    | restrict(w, digit + 9, CONFINED[ROW & ~(top | bottom)]) << 9
                    | restrict(w, digit + 18, CONFINED[ROW & ~(top | middle)]) << 18;
            dirty |= bands << digit;
        }
        return dirty;
    }

    private static int columns(int places) {
        return (places | places >> 9 | places >> 18) & ROW;
    }

    /** Narrows a band's nine words, and returns the digits that changed. */
    private static int restrictBand(int[] w, int first, int keep) {
        int digits = 0;
        for (int digit = 0; digit < 9; digit++) {
            digits |= restrict(w, first + digit, keep) << digit;
        }
        return digits;
    }

    /** Narrows a word, and returns 1 if it changed. There is no branch here for the processor to mispredict. */
    private static int restrict(int[] w, int word, int keep) {
        int lost = w[word] & ~keep;
        w[word] ^= lost;
        return -lost >>> 31;
    }

    /** The places that have no other in their row. No row may be empty. */
    private static int aloneInRow(int places) {
        int others = places & places - EVERY_ROW;
        int top = EVERY_ROW << 8;
        int crowded = ((others & ~top) + (BAND & ~top) | others) & top;
        return places & ~((crowded >> 8) * ROW);
    }

    /** Places the band's naked singles. Returns the words that changed, or -1 if a cell has no candidate. */
    private int nakedSingles(int band) {
        int[] w = words;
        int once = 0;
        int twice = 0;
        int thrice = 0;
        for (int digit = 0; digit < 9; digit++) {
            int places = w[9 * band + digit];
            thrice |= twice & places;
            twice |= once & places;
            once |= places;
        }
        if (once != BAND) {
            return -1;
        }
        pairs[band] = twice & ~thrice;
        int dirty = 0;
        for (int singles = w[OPEN + band] & ~twice; singles != 0; singles &= singles - 1) {
            int cell = Integer.numberOfTrailingZeros(singles);
            int holder = candidates(band, cell);
            if (holder == 0) {
                return -1;
            }
            int word = 9 * band + Integer.numberOfTrailingZeros(holder);
            w[word] &= ~BAND_PEERS[cell];
            dirty |= 1 << word;
        }
        return dirty;
    }

    /** The two-candidate cell whose digits would strike the most candidates, above all from other such cells. */
    private int chooseCell() {
        int best = 0;
        for (int band = 0; band < 3; band++) {
            for (int rest = pairs[band]; rest != 0; rest &= rest - 1) {
                int cell = Integer.numberOfTrailingZeros(rest);
                int digits = candidates(band, cell);
                int score = reach(band, cell, Integer.numberOfTrailingZeros(digits))
                        + reach(band, cell, Integer.numberOfTrailingZeros(digits & digits - 1));
                best = Math.max(best, (score + 1) << 7 | 27 * band + cell);
            }
        }
        return best != 0 ? best & 127 : narrowestCell();
    }

    private int reach(int band, int cell, int digit) {
        int next = (IN_NEXT_BAND[9 * band] * 57) >> 9;
        int last = 3 - band - next;
        int column = EVERY_ROW << cell % 9;
        // The peers in all three bands are packed into one number, shifted so that none overlap, and counted at once.
        long struck = (long) (words[9 * band + digit] & BAND_PEERS[cell]) << 32
                | (words[9 * next + digit] & column)
                | (long) (words[9 * last + digit] & column) << 1;
        long twos = (long) pairs[band] << 32 | (pairs[next] & column) | (long) (pairs[last] & column) << 1;
        return Long.bitCount(struck) + PAIR_WEIGHT * Long.bitCount(struck & twos);
    }

    private int narrowestCell() {
        int best = Integer.MAX_VALUE;
        for (int band = 0; band < 3; band++) {
            for (int rest = words[OPEN + band]; rest != 0; rest &= rest - 1) {
                int cell = Integer.numberOfTrailingZeros(rest);
                best = Math.min(best, Integer.bitCount(candidates(band, cell)) << 7 | 27 * band + cell);
            }
        }
        return best & 127;
    }

    /** The cell's digits, as a mask. */
    private int candidates(int band, int cell) {
        int digits = 0;
        for (int digit = 0; digit < 9; digit++) {
            digits |= (words[9 * band + digit] >> cell & 1) << digit;
        }
        return digits;
    }

    private void record() {
        wanted--;
        if (found != null) {
            int[] digits = new int[Cell.COUNT];
            for (int word = 0; word < WORDS; word++) {
                for (int rest = words[word]; rest != 0; rest &= rest - 1) {
                    digits[word / 9 * 27 + Integer.numberOfTrailingZeros(rest)] = word % 9 + 1;
                }
            }
            found.add(Grid.of(digits));
        }
    }
}
