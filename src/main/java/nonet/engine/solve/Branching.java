package nonet.engine.solve;

/**
 * Picks the cell in which {@link BandSearch} guesses. The pick decides which solutions are found first, and the editor
 * shows where the first two differ.
 */
final class Branching {
    /** How much more it is worth to strike a candidate from a cell that has only two. */
    private static final int PAIR_WEIGHT = 3;

    /** A cell's merit and its spot are compared as one number, with the spot in these bits. */
    private static final int SPOT = 127;

    private Branching() {}

    /**
     * The spot of the two-candidate cell whose digits would strike the most candidates, or failing that of a cell with
     * the fewest. The board must be propagated and unsolved.
     */
    static int pick(BandBoard board) {
        long upperPairs = pairs(board, 0);
        long lowerPairs = pairs(board, 1);
        if ((upperPairs | lowerPairs) == 0) {
            return narrowest(board);
        }
        int best = 0;
        for (int half = 0; half < 2; half++) {
            for (long rest = half == 0 ? upperPairs : lowerPairs; rest != 0; rest &= rest - 1) {
                int spot = 64 * half + Long.numberOfTrailingZeros(rest);
                int digits = board.digitsAt(spot);
                int one = Integer.numberOfTrailingZeros(digits);
                int other = Integer.numberOfTrailingZeros(digits & (digits - 1));
                int merit = reach(board, one, spot, upperPairs, lowerPairs)
                        + reach(board, other, spot, upperPairs, lowerPairs);
                best = Math.max(best, merit << 7 | spot);
            }
        }
        return best & SPOT;
    }

    /** The cells of one word that have exactly two candidates. */
    private static long pairs(BandBoard board, int half) {
        long once = 0;
        long twice = 0;
        long thrice = 0;
        for (int digit = 0; digit < 9; digit++) {
            long cells = board.candidates(digit, half);
            thrice |= twice & cells;
            twice |= once & cells;
            once |= cells;
        }
        return twice & ~thrice;
    }

    /** The weighted number of candidates that the digit would strike from the spot. */
    private static int reach(BandBoard board, int digit, int spot, long upperPairs, long lowerPairs) {
        long upper = board.candidates(digit, 0) & Bands.upperPeers(spot);
        long lower = board.candidates(digit, 1) & Bands.lowerPeers(spot);
        int fromPairs = Long.bitCount(upper & upperPairs) + Long.bitCount(lower & lowerPairs);
        return Long.bitCount(upper) + Long.bitCount(lower) + PAIR_WEIGHT * fromPairs;
    }

    private static int narrowest(BandBoard board) {
        int best = Integer.MAX_VALUE;
        for (int half = 0; half < 2; half++) {
            for (long rest = board.open(half); rest != 0; rest &= rest - 1) {
                int spot = 64 * half + Long.numberOfTrailingZeros(rest);
                best = Math.min(best, Integer.bitCount(board.digitsAt(spot)) << 7 | spot);
            }
        }
        return best & SPOT;
    }
}
