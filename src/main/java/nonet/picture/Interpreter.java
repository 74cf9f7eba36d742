package nonet.picture;

import boofcv.struct.image.GrayU8;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.picture.GivenDetector.Split;
import nonet.picture.GridFinder.Finds;
import nonet.picture.PictureException.Problem;

/** Goes from the pixels of one picture to its reading, by way of each step in turn. */
final class Interpreter {
    private static final int MOST_DOUBTS_IN_A_GUESS = 8;

    /** Boards whose centres are fewer cells apart than this are one board, found twice. */
    private static final double LEAST_APART = 2.5;

    private record Found(Mesh mesh, Reading reading) {}

    private final Planes picture;
    private final GrayU8 grey;
    private final ReadingResolver resolver = new ReadingResolver();
    private final DigitModel model = DigitModel.load();

    Interpreter(Planes picture) {
        this.picture = picture;
        grey = picture.grey();
    }

    Reading read(Progress progress) throws PictureException {
        Finds finds = GridFinder.find(grey, progress.part(0.1, 0.5));
        Found best = best(finds, progress.part(0.5, 0.8), progress.part(0.8, 0.9));
        refuseCompany(best, finds, progress.part(0.9, 1));
        return best.reading;
    }

    private Found best(Finds finds, Progress reading, Progress guessing) throws PictureException {
        if (finds.board().isEmpty()) {
            return firstPuzzle(finds.guesses(), guessing).orElseThrow(() -> new PictureException(finds.problem()));
        }
        Mesh board = finds.board().get();
        Found best;
        try {
            best = new Found(board, read(board, reading));
        } catch (PictureException e) {
            return firstPuzzle(finds.guesses(), guessing).orElseThrow(() -> e);
        }
        // A proper puzzle gives way only to a much larger one, beside which it may be yesterday's solution.
        double least = resolver.isProper(best.reading.givens()) ? 2 * board.area() : 0;
        return firstPuzzle(
                        finds.guesses().stream()
                                .filter(guess -> guess.area() > least)
                                .toList(),
                        guessing)
                .orElse(best);
    }

    /** Refuses a picture in which the board has a second puzzle of like size beside it, or across it. */
    private void refuseCompany(Found best, Finds finds, Progress progress) throws PictureException {
        Predicate<Mesh> isRival =
                other -> other.area() > best.mesh.area() / 3 && best.mesh.cellsFrom(other) > LEAST_APART;
        List<Mesh> rivals = finds.boards().stream().filter(isRival).toList();
        for (Mesh rival : rivals) {
            if (holdsAnotherPuzzle(rival, best.reading, progress.part(0, 0))) {
                boolean overlap = rivals.stream().anyMatch(other -> best.mesh.cellsFrom(other) < 8.8);
                throw new PictureException(overlap ? Problem.OVERLAPPING : Problem.SEVERAL);
            }
        }
        if (firstPuzzle(finds.guesses().stream().filter(isRival).toList(), progress)
                .filter(guess -> isAnother(guess.reading, best.reading))
                .isPresent()) {
            throw new PictureException(Problem.SEVERAL);
        }
    }

    private boolean holdsAnotherPuzzle(Mesh mesh, Reading best, Progress progress) {
        try {
            return isAnother(read(mesh, progress), best);
        } catch (PictureException unread) {
            return unread.problem() == Problem.OTHER_KIND;
        }
    }

    /** A full grid beside a puzzle is a solution, and no rival to it. */
    private static boolean isAnother(Reading other, Reading best) {
        return !other.givens().equals(best.givens()) && (!isFull(other) || isFull(best));
    }

    private static boolean isFull(Reading reading) {
        return reading.givens().filled().union(reading.entries().filled()).size() == Cell.CLASSIC_COUNT;
    }

    private Optional<Found> firstPuzzle(List<Mesh> guesses, Progress progress) {
        for (int index = 0; index < guesses.size(); index++) {
            try {
                Reading reading = read(
                        guesses.get(index),
                        progress.part((double) index / guesses.size(), (index + 1.0) / guesses.size()));
                if (resolver.isProper(reading.givens()) && reading.doubtful().size() <= MOST_DOUBTS_IN_A_GUESS) {
                    return Optional.of(new Found(guesses.get(index), reading));
                }
            } catch (PictureException wrongGuess) {
                // What is amiss with a guess says nothing about the picture.
            }
        }
        return Optional.empty();
    }

    private Reading read(Mesh mesh, Progress progress) throws PictureException {
        if (!outside(mesh, 0.05).isEmpty()) {
            throw new PictureException(Problem.CUT_OFF);
        }
        Board taken = Board.of(picture, mesh);
        List<CellColours> looks = taken.looks();
        boolean onScreen = Lighting.isScreenshot(looks);
        Board even = !onScreen && Lighting.hasDarkInk(looks) ? Lighting.evened(taken) : taken;
        CellScores scores = CellScores.upright(even, model, progress);
        Board upright = taken.turned(scores.turns());
        DigitOdds chances = scores.chances();
        Grid seen = chances.likeliest();

        Split split = new GivenDetector(chances, even.turned(scores.turns()).looks(), onScreen, resolver).split();
        Grid entries = seen.keeping(split.entries());
        Grid givens = seen.without(split.entries());
        OtherKinds signs = new OtherKinds(upright);
        // Corner marks look like the sums of cages, so those count only where the givens alone are no puzzle.
        if (signs.areSeen() || (!resolver.isProper(givens) && signs.hasSums())) {
            throw new PictureException(Problem.OTHER_KIND);
        }
        if (seen.filled().isEmpty()) {
            throw new PictureException(Problem.EMPTY_GRID);
        }
        givens = resolver.settle(givens, CellSet.CLASSIC.minus(split.entries()), chances);
        CellSet doubtful = resolver.doubts(givens, entries, chances)
                .union(split.doubtful())
                .union(outside(mesh.turned(scores.turns()), 0.28));
        if (!onScreen) {
            doubtful = doubtful.union(OccludedCells.cells(upright).minus(seen.filled()));
        }
        return new Reading(givens, entries, doubtful, upright.colours().toImage());
    }

    /** The cells of which the picture lacks a part that is within this many cells of the centre. */
    private CellSet outside(Mesh mesh, double reach) {
        return CellSet.CLASSIC.filter(cell -> {
            double across = cell.column() + 0.5 + (cell.column() < 4 ? -reach : reach);
            double down = cell.row() + 0.5 + (cell.row() < 4 ? -reach : reach);
            return !mesh.isInside(grey, across, down);
        });
    }
}
