package nonet.pins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import nonet.Samples;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Scripts and the daily puzzle rely on these results. If one fails, mend the code and not the pin. */
class PinsTest {
    @ParameterizedTest
    @EnumSource
    void everyAnswerIsTheReleasedOne(Pin pin) {
        List<Pin.Row> rows = pin.rows();

        assertThat(rows).isNotEmpty();
        assertSoftly(softly -> rows.forEach(row -> {
            Pin.Answer answer = pin.answer(row.question());
            softly.assertThat(answer.text())
                    .as(() -> pin + " " + row.question() + ": " + Digests.firstDifference(answer.steps(), row.trace()))
                    .isEqualTo(row.answer());
        }));
    }

    @Test
    void everyTechniqueHasAFixedPosition() {
        assertThat(FixedPosition.all())
                .map(position -> position.step().technique())
                .containsExactly(Technique.values());
    }

    @Test
    void aFailureNamesTheFirstStepThatDiffers() {
        List<Step> steps = Logic.solve(Samples.EASY.givens()).steps();
        List<Step> changed = new ArrayList<>(steps);
        Collections.swap(changed, 4, 9);

        assertThat(Digests.firstDifference(changed, Digests.trace(steps)))
                .startsWith("step 5 is now")
                .contains(steps.get(9).placements().toString());
    }
}
