package nonet.picture;

import org.jspecify.annotations.Nullable;

/** A picture gave no puzzle. The front ends put the {@link Problem} into words. */
public final class PictureException extends Exception {
    private static final long serialVersionUID = 1;

    public enum Problem {
        /** Nothing in the picture looks like a Sudoku. */
        NO_GRID,
        /** Part of the grid is outside the picture or hidden. */
        CUT_OFF,
        /** The board is not 9×9, 6×6 or 4×4. */
        OTHER_SIZE,
        /** The board has lines, dots or signs of a rule that is not read from pictures. */
        MARKS,
        /** A Samurai, or another puzzle of grids that share cells. */
        OVERLAPPING,
        /** There is a grid, but no digit in it. */
        EMPTY_GRID,
        /** The format in which iPhones keep photos. */
        HEIC,

        /** AVIF, TIFF, or bytes that are no known picture at all. */
        UNSUPPORTED,
        /** More than {@link PictureReader#MOST_MEGAPIXELS}. */
        TOO_LARGE,
        /** The file begins as a picture but cannot be decoded. */
        DAMAGED
    }

    private final Problem problem;

    PictureException(Problem problem) {
        this(problem, null);
    }

    PictureException(Problem problem, @Nullable Throwable cause) {
        super(problem.name(), cause);
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }
}
