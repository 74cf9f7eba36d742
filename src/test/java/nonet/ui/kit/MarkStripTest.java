package nonet.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MarkStripTest {
    @Test
    void marksThatWouldTouchBecomeOne() {
        assertThat(MarkStrip.clusters(List.of(0, 1, 9, 10, 11, 40), place -> 2 * place, 20))
                .containsExactly(
                        new MarkStrip.Cluster(0, 3), new MarkStrip.Cluster(10, 2), new MarkStrip.Cluster(40, 1));
    }
}
