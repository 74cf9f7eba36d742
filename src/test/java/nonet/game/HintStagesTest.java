package nonet.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.IntStream;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import org.junit.jupiter.api.Test;

class HintStagesTest {
    private final HintStages stages = new HintStages();
    private final Hint deduction =
            Hint.find(Position.start(Samples.EASY.givens()), Samples.EASY, Optional.empty(), Optional.empty());
    private final Hint mistake = new Hint.WrongDigits(CellSet.of(Cell.of(0)));

    @Test
    void onlyTheFirstRequestNeedsAHintToBeFound() {
        assertThat(stages.advance()).isTrue();
        stages.show(deduction);
        assertThat(stages.advance()).isFalse();
        assertThat(stages.isComplete()).isFalse();
        stages.advance();
        stages.advance();
        assertThat(stages.stage()).isEqualTo(3);
        assertThat(stages.isComplete()).isTrue();
        stages.close();
        assertThat(stages.hint()).isEmpty();
        assertThat(stages.advance()).isTrue();
    }

    @Test
    void requestsMadeWhileWaitingCountForADeduction() {
        stages.advance();
        stages.advance();
        stages.show(deduction);
        assertThat(stages.stage()).isEqualTo(2);
    }

    @Test
    void aMistakeIsNotPointedOutUntilThePlayerAsksAgain() {
        IntStream.range(0, 3).forEach(press -> stages.advance());
        stages.show(mistake);
        assertThat(stages.isComplete()).isFalse();
        stages.advance();
        assertThat(stages.isComplete()).isTrue();
    }
}
