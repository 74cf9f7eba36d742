package nonet.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nonet.engine.logic.Technique;
import nonet.learn.Course.Score;
import org.junit.jupiter.api.Test;

class CourseTest {
    @Test
    void everyDeductionIsTaughtOnce() {
        assertThat(Course.TECHNIQUES)
                .containsExactlyInAnyOrderElementsOf(Stream.of(Technique.values())
                        .filter(Technique::hasLesson)
                        .toList());
    }

    @Test
    void threeRightFirstAnswersLeadOnToTheNextTechnique() {
        assertThat(new Course(Map.of(), false).needsLesson()).isTrue();
        assertThat(new Course(Map.of("last-cell", new Score(9, 2)), false).next())
                .contains(Technique.LAST_CELL);
        assertThat(mastering(Stream.of(Technique.LAST_CELL)).next()).contains(Technique.HIDDEN_SINGLE_BOX);
    }

    @Test
    void aPlayerWhoSkipsAheadGoesOnFromThereAndThenComesBack() {
        assertThat(mastering(Stream.of(Technique.X_WING)).next()).contains(Technique.SWORDFISH);
        assertThat(mastering(Chapter.VARIANTS.techniques().stream()).next()).contains(Technique.LAST_CELL);
        assertThat(mastering(Course.TECHNIQUES.stream()).next()).isEmpty();
    }

    private static Course mastering(Stream<Technique> techniques) {
        return new Course(techniques.collect(Collectors.toMap(Technique::id, technique -> new Score(3, 3))), true);
    }
}
