package nonet.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.generate.Puzzle;
import nonet.engine.logic.Difficulty;
import nonet.game.Event;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.game.Hint;
import org.junit.jupiter.api.Test;

class ReviewTest {
    private final AtomicLong now = new AtomicLong();

    @Test
    void theTechniqueThatNeededHelpIsTheOneToPractise() {
        Puzzle puzzle = Samples.EXPERT;
        Game game = new Game(GameRecord.fresh("g", puzzle, null), now::get);
        game.clock().setRunning(true);
        Cell blank = puzzle.givens().cellsWith(0).first();
        game.play(Samples.enter(blank, puzzle.solution().get(blank) % 9 + 1));
        game.act(Event.Kind.UNDO);
        while (!game.isWon()) {
            Hint.Deduction next = Hint.deduce(game.position(), puzzle);
            Samples.pass(now, game.clock(), game.position().grid().cellsWith(0).size() == 1 ? 40_000 : 2000);
            if (next.step().rating().difficulty() == Difficulty.EXPERT) {
                game.act(Event.Kind.HINT);
            }
            game.play(next.move(true));
        }

        Review review = Review.of(game.toRecord());

        assertThat(review.frames())
                .map(Review.Frame::mark)
                .filteredOn(mark -> mark != Review.Mark.NONE)
                .startsWith(Review.Mark.MISTAKE, Review.Mark.HINT)
                .endsWith(Review.Mark.HINT, Review.Mark.PAUSE);
        assertThat(review.frames())
                .allMatch(frame -> frame.easiest().isPresent() == (frame.mark() != Review.Mark.NONE));
        assertThat(review.practise()).isEqualTo(puzzle.rating().technique());
    }
}
