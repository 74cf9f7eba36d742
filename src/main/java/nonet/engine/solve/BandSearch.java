package nonet.engine.solve;

import java.util.Collection;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;
import org.jspecify.annotations.Nullable;

/**
 * The band solver for the classic board, after the idea of ZSolver and JCZSolve. Each digit's places are bits, three rows to a band, and a
 * table gives the places that can remain in a band, which applies singles and locked candidates at once:
 *
 * <pre>
 *   one digit in a band           what can remain
 *   x x . | . . . | . . .         x x . | . . . | . . .     row 1 needs the first box,
 *   x . . | x . x | . . .   -->   . . . | x . x | . . .     so row 2 needs the second,
 *   . x . | . x . | x . x         . . . | . . . | x . x     and row 3 the third
 * </pre>
 *
 * <p>When nothing more follows, the search tries a cell's lowest digit on a copy of the board, and then goes on without that digit.
 * {@link Bands} has the bits and the tables, and {@link BandBoard} the propagation.
 */
final class BandSearch {
    /** A board for each depth, made when the search first gets there. Every guess fills a cell. */
    private final @Nullable BandBoard[] boards = new BandBoard[Cell.CLASSIC_COUNT];

    private int wanted;
    private @Nullable List<Grid> found;

    /** Counts solutions up to the limit, and adds them to the list if there is one. */
    int run(Grid grid, Collection<Candidate> excluded, int limit, @Nullable List<Grid> solutions) {
        wanted = limit;
        found = solutions;
        BandBoard board = boardAt(0);
        board.load(grid);
        for (Candidate candidate : excluded) {
            board.strike(candidate.digit() - 1, Bands.spot(candidate.cell().index()));
        }
        if (limit > 0) {
            search(board, BandBoard.EVERY_DIGIT, 0);
        }
        return limit - wanted;
    }

    private void search(BandBoard board, int changedDigits, int depth) {
        int changed = changedDigits;
        while (board.propagate(changed)) {
            if (board.isSolved()) {
                wanted--;
                if (found != null) {
                    found.add(board.toGrid());
                }
                return;
            }
            int spot = Branching.pick(board);
            int digits = board.digitsAt(spot);
            int digit = Integer.numberOfTrailingZeros(digits);
            BandBoard guess = boardAt(depth + 1);
            guess.copy(board);
            guess.choose(digit, spot);
            search(guess, 1 << digit, depth + 1);
            if (wanted == 0) {
                return;
            }
            board.strike(digit, spot);
            changed = 1 << digit;
            if (Integer.bitCount(digits) == 2) {
                // Propagation would find this naked single too, but a round later.
                board.choose(Integer.numberOfTrailingZeros(digits ^ changed), spot);
                changed = digits;
            }
        }
    }

    private BandBoard boardAt(int depth) {
        BandBoard board = boards[depth];
        if (board == null) {
            board = new BandBoard();
            boards[depth] = board;
        }
        return board;
    }
}
