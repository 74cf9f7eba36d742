package nonet.engine.logic;

import static org.assertj.core.api.Assertions.assertThat;

import nonet.pins.Pin;
import org.junit.jupiter.api.Test;

class FindersTest {
    /** The pinned results cannot show the order of two finders that no known position suits at once. */
    @Test
    void theFindersKeepTheirReleasedOrder() {
        assertThat(Finders.order().stream()
                        .flatMap(finder -> finder.techniques().stream())
                        .map(Technique::id))
                .containsSubsequence(Pin.lines("finders.txt"));
    }
}
