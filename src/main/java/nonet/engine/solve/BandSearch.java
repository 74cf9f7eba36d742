package nonet.engine.solve;

import java.util.Collection;
import java.util.List;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search of the classic board. Singles and locked candidates are applied until nothing changes; then the
 * search tries a cell's lowest digit on a copy of the board, and goes on without that digit on the board itself.
 */
final class BandSearch {
    /** A board for each depth, made when the search first gets there. Every guess fills a cell. */
    private final @Nullable BandBoard[] boards = new BandBoard[Cell.COUNT];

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
