package nonet.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.Position;
import nonet.game.Selection;
import org.jspecify.annotations.Nullable;

/** The first lesson: the player completes a row, a column and a box, and then takes the puzzle into a real game. */
public final class Lesson {
    /** In the order of the lesson. They have one, two and three blanks. */
    public static final List<House> HOUSES = List.of(
            Rules.CLASSIC.rows().get(1),
            Rules.CLASSIC.columns().get(4),
            Rules.CLASSIC.regions().get(6));

    /** What the lesson makes of a digit. */
    public enum Reply {
        RIGHT,
        /** Right, and the last of its house. */
        COMPLETE,
        /** The cursor is not on a blank of the house in hand. */
        ELSEWHERE,
        WRONG
    }

    private final Puzzle puzzle;
    private final Selection selection = new Selection();
    private final List<Move> moves = new ArrayList<>();
    private Position position;
    private int stage;

    /** The player's last digit, while it is wrong; it shows, but is no move. */
    private @Nullable Candidate attempt;

    public Lesson(long seed) {
        puzzle = LessonPuzzle.of(seed);
        position = Position.start(puzzle.givens());
        pointAtNextBlank();
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public Selection selection() {
        return selection;
    }

    /** The right digits so far. */
    public List<Move> moves() {
        return List.copyOf(moves);
    }

    /** The index of the house in hand; one more than the last when the lesson is over. */
    public int stage() {
        return stage;
    }

    public boolean isOver() {
        return stage == HOUSES.size();
    }

    /** The cells of the house in hand. */
    public CellSet house() {
        return isOver() ? CellSet.NONE : HOUSES.get(stage).cells();
    }

    public Position position() {
        return position;
    }

    /** The position with the wrong digit in it, if the last one was wrong. */
    public Position shown() {
        return attempt == null ? position : entry(attempt).applyTo(position);
    }

    /** Tries the digit under the cursor. */
    public Reply enter(int digit) {
        Candidate tried = new Candidate(selection.cursor(), digit);
        if (!blanks().contains(tried.cell())) {
            pointAtNextBlank();
            return Reply.ELSEWHERE;
        }
        if (digit != puzzle.solution().get(tried.cell())) {
            attempt = tried;
            return Reply.WRONG;
        }
        moves.add(entry(tried));
        position = entry(tried).applyTo(position);
        boolean complete = blanks().isEmpty();
        if (complete) {
            stage++;
        }
        pointAtNextBlank();
        return complete ? Reply.COMPLETE : Reply.RIGHT;
    }

    public void erase() {
        attempt = null;
    }

    /** A house that already holds the wrong digit; the house in hand if it is one of them. */
    public Optional<House> clash() {
        if (attempt == null) {
            return Optional.empty();
        }
        CellSet twins = position.grid().cellsWith(attempt.digit());
        return Stream.concat(Stream.of(HOUSES.get(stage)), Rules.CLASSIC.housesOf(attempt.cell()).stream())
                .filter(house -> house.cells().intersects(twins))
                .findFirst();
    }

    private void pointAtNextBlank() {
        attempt = null;
        if (isOver()) {
            selection.clear();
        } else {
            selection.select(blanks().first());
        }
    }

    private CellSet blanks() {
        return house().intersect(position.grid().cellsWith(0));
    }

    private static Move entry(Candidate candidate) {
        return Move.write(Mode.DIGIT, CellSet.of(candidate.cell()), candidate.digit(), false);
    }
}
