package nonet.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.logic.Technique;
import nonet.game.Hint;
import org.junit.jupiter.api.Test;

class PracticeTest {
    private static final Exercise PAIR = Exercise.of(Technique.NAKED_PAIR, 1);

    private final List<Boolean> scores = new ArrayList<>();
    private final Practice practice = new Practice(PAIR, scores::add);
    private final Candidate right = PAIR.example().step().eliminations().get(0);
    private final Candidate wrong = new Candidate(right.cell(), PAIR.solution().get(right.cell()));

    @Test
    void onlyTheFirstAnswerScores() {
        assertThat(practice.answer(wrong)).isEqualTo(Practice.Verdict.WRONG);
        assertThat(practice.solution()).isEmpty();
        assertThat(practice.answer(right)).isEqualTo(Practice.Verdict.RIGHT);
        assertThat(practice.solution().orElseThrow().step().eliminations()).contains(right);
        assertThat(scores).containsExactly(false);
    }

    @Test
    void slipsDoNotScore() {
        Candidates before = PAIR.example().before();
        int absent = DigitSet.CLASSIC.minus(before.get(right.cell())).first();
        assertThat(practice.answer(new Candidate(before.grid().filled().first(), 1)))
                .isEqualTo(Practice.Verdict.FILLED_CELL);
        assertThat(practice.answer(new Candidate(right.cell(), absent))).isEqualTo(Practice.Verdict.NO_CANDIDATE);
        practice.answer(right);
        assertThat(scores).containsExactly(true);
    }

    @Test
    void aBoardWithoutNotesTakesOnlyPlacements() {
        Exercise single = Exercise.of(Technique.LAST_CELL, 1);
        Practice plain = new Practice(single, scores::add);
        plain.setPlacing(false);
        assertThat(plain.canRemove()).isFalse();
        assertThat(plain.answer(single.example().step().placements().get(0))).isEqualTo(Practice.Verdict.RIGHT);
        assertThat(practice.canRemove()).isTrue();
    }

    @Test
    void givingUpShowsTheExampleAndScoresAsWrong() {
        practice.reveal();
        assertThat(practice.solution())
                .map(Hint.Deduction::step)
                .contains(PAIR.example().step());
        assertThat(scores).containsExactly(false);
    }

    @Test
    void aWrongDigitInTheRightCellIsToldApart() {
        Exercise single = Exercise.of(Technique.HIDDEN_SINGLE_BOX, 1);
        Candidate placed = single.example().step().placements().get(0);

        assertThat(new Practice(single, scores::add).answer(new Candidate(placed.cell(), placed.digit() % 9 + 1)))
                .isEqualTo(Practice.Verdict.WRONG_DIGIT);
        assertThat(scores).containsExactly(false);
    }
}
