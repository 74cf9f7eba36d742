package nonet.picture;

import java.awt.image.BufferedImage;
import java.util.Optional;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.game.DraftBoard;
import nonet.picture.PictureException.Problem;

/**
 * The best reading of one board in a picture.
 *
 * @param board its rules, which may make no board yet, its givens, and the player's entries, which may be wrong
 * @param doubtful the cells to compare with the picture, empty ones too. It holds every cell that the rules settled or changed, and at
 *     least one cell whenever the puzzle does not have exactly one solution.
 * @param unread what the picture has beyond this, if that makes it another puzzle
 * @param straightened the grid alone, upright and square
 */
public record Reading(DraftBoard board, CellSet doubtful, Optional<Problem> unread, BufferedImage straightened) {
    /** The givens under the plain rules of the board's size. */
    public Grid givens() {
        return board.digits().without(board.entries());
    }

    public Grid entries() {
        return board.digits().keeping(board.entries());
    }

    Reading lacking(Problem problem) {
        return new Reading(board, doubtful, Optional.of(problem), straightened);
    }
}
