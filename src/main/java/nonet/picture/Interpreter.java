package nonet.picture;

import boofcv.struct.image.GrayU8;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nonet.picture.GridFinder.Finds;
import nonet.picture.PictureException.Problem;

/** Decides which of the grids in one picture are its puzzles, and has each of them read. */
final class Interpreter {
    private static final int MOST_DOUBTS_IN_A_GUESS = 8;

    /** Boards whose centres are fewer cells apart than this are one board, found twice. */
    private static final double LEAST_APART = 2.5;

    private record Found(Mesh mesh, Reading reading) {}

    private final GrayU8 grey;
    private final BoardReader reader;

    Interpreter(Planes picture) {
        grey = picture.grey();
        reader = new BoardReader(picture, grey);
    }

    /** At least one reading; several go row by row. */
    List<Reading> read(Progress progress) throws PictureException {
        Finds finds = GridFinder.find(grey, progress.part(0.1, 0.5));
        Found best = best(finds);
        progress.reach(0.8);
        List<Found> all = new ArrayList<>(List.of(best));
        for (Mesh other :
                Stream.concat(finds.boards().stream(), finds.guesses().stream()).toList()) {
            if (other.area() > best.mesh.area() / 3
                    && all.stream().allMatch(known -> known.mesh.cellsFrom(other) > LEAST_APART)) {
                (finds.boards().contains(other) ? attempt(other) : firstPuzzle(List.of(other)))
                        .filter(found -> all.stream().allMatch(known -> isAnother(found.reading, known.reading)))
                        .ifPresent(all::add);
            }
            Found last = all.get(all.size() - 1);
            if (all.stream()
                    .anyMatch(one -> !one.equals(last) && one.mesh.cellsFrom(last.mesh) < one.mesh.columns() - 0.2)) {
                return List.of(best.reading.lacking(Problem.OVERLAPPING));
            }
        }
        double height = Math.sqrt(best.mesh.area());
        double top =
                all.stream().mapToDouble(found -> found.mesh.centre().y()).min().orElseThrow();
        all.sort(Comparator.<Found>comparingLong(
                        found -> (long) ((found.mesh.centre().y() - top) / height + 0.3))
                .thenComparingDouble(found -> found.mesh.centre().x()));
        return all.stream().map(Found::reading).toList();
    }

    private Found best(Finds finds) throws PictureException {
        if (finds.board().isEmpty()) {
            return firstPuzzle(finds.guesses()).orElseThrow(() -> new PictureException(finds.problem()));
        }
        Mesh board = finds.board().get();
        Found best;
        try {
            best = new Found(board, reader.read(board));
        } catch (PictureException e) {
            return firstPuzzle(finds.guesses()).orElseThrow(() -> e);
        }
        // A proper puzzle gives way only to a much larger one, beside which it may be yesterday's solution.
        double least = reader.isProper(best.reading) ? 2 * board.area() : 0;
        return firstPuzzle(finds.guesses().stream()
                        .filter(guess -> guess.area() > least)
                        .toList())
                .orElse(best);
    }

    /** A full grid of print beside a puzzle is a solution, and no second puzzle. */
    private static boolean isAnother(Reading other, Reading known) {
        return !other.board().equals(known.board()) && (!isSolution(other) || isSolution(known));
    }

    private static boolean isSolution(Reading reading) {
        return reading.givens().isFull();
    }

    private Optional<Found> firstPuzzle(List<Mesh> guesses) {
        return guesses.stream()
                .flatMap(guess -> attempt(guess).stream())
                .filter(found -> reader.isProper(found.reading)
                        && found.reading
                                        .doubtful()
                                        .minus(found.reading.board().entries())
                                        .size()
                                <= MOST_DOUBTS_IN_A_GUESS)
                .findFirst();
    }

    /** What is amiss with a guess or a further grid says nothing about the picture. */
    private Optional<Found> attempt(Mesh mesh) {
        try {
            return Optional.of(new Found(mesh, reader.read(mesh)));
        } catch (PictureException unread) {
            return Optional.empty();
        }
    }
}
