package nonet.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.game.Move;
import nonet.game.Position;
import nonet.ids.Ids;
import org.junit.jupiter.api.Test;

class LessonTest {
    private final Lesson lesson = new Lesson(1);

    @Test
    void sixRightDigitsCompleteARowAColumnAndABox() {
        List<Lesson.Reply> replies = new ArrayList<>();
        while (!lesson.isOver()) {
            replies.add(lesson.enter(rightDigit()));
        }
        assertThat(replies).map(Ids::of).containsExactly("complete", "right", "complete", "right", "right", "complete");
        assertThat(new Move.Batch(lesson.moves())
                        .applyTo(Position.start(lesson.puzzle().givens())))
                .isEqualTo(lesson.position());
    }

    @Test
    void aWrongDigitShowsWithItsClashButIsNoMove() {
        Cell cell = lesson.selection().cursor();
        int wrong = rightDigit() % 9 + 1;
        assertThat(lesson.enter(wrong)).isEqualTo(Lesson.Reply.WRONG);
        assertThat(lesson.shown().digit(cell)).isEqualTo(wrong);
        assertThat(lesson.clash()).contains(Lesson.HOUSES.get(0));
        assertThat(lesson.moves()).isEmpty();
        lesson.erase();
        assertThat(lesson.shown().digit(cell)).isZero();
    }

    @Test
    void aDigitOutsideTheHouseLeadsBackToIt() {
        Cell blank = lesson.selection().cursor();
        lesson.selection().select(Cell.of(80));
        assertThat(lesson.enter(rightDigit())).isEqualTo(Lesson.Reply.ELSEWHERE);
        assertThat(lesson.selection().cursor()).isEqualTo(blank);
    }

    private int rightDigit() {
        return lesson.puzzle().solution().get(lesson.selection().cursor());
    }
}
