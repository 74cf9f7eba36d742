package nonet.storage;

import java.util.List;
import nonet.format.Packed;
import nonet.game.Source;
import nonet.progress.Result;

/**
 * The puzzles of a file that the player has opened.
 *
 * @param id follows from the puzzles, so the same file is the same collection under any name
 */
public record PuzzleCollection(String id, String name, List<Packed> puzzles) {
    /** A collection as the list of recent ones knows it. */
    public record Summary(String id, String name, int size) {}

    public static PuzzleCollection of(String name, List<Packed> puzzles) {
        String id = "";
        for (Packed puzzle : puzzles) {
            id = Result.fingerprint(id + puzzle.givens());
        }
        return new PuzzleCollection(id, name, puzzles);
    }

    /** One puzzle is no collection, and is not kept as one. */
    public boolean isWorthKeeping() {
        return puzzles.size() > 1;
    }

    public Source sourceOf(int row) {
        Packed puzzle = puzzles.get(row);
        return isWorthKeeping()
                ? new Source(puzzle.title(), puzzle.author(), id, name, row)
                : Source.titled(puzzle.title(), puzzle.author());
    }

    Summary summary() {
        return new Summary(id, name, puzzles.size());
    }
}
