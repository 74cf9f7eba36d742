package nonet.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class WindowPlaceTest {
    private static final Rectangle LAPTOP = new Rectangle(0, 0, 1280, 680);
    private static final Rectangle MONITOR = new Rectangle(1280, 0, 1920, 1080);
    private static final Optional<Rectangle> ON_MONITOR = Optional.of(new Rectangle(1500, 100, 1000, 900));

    @Test
    void theWindowReturnsToItsScreen() {
        assertThat(WindowPlace.fit(ON_MONITOR, List.of(LAPTOP, MONITOR))).isEqualTo(ON_MONITOR.get());
    }

    @Test
    void ifThatScreenIsGoneItFitsTheFirst() {
        assertThat(WindowPlace.fit(ON_MONITOR, List.of(LAPTOP))).isEqualTo(new Rectangle(140, 0, 1000, 680));
    }

    @Test
    void aTitleBarAboveTheScreenIsBroughtBack() {
        assertThat(WindowPlace.fit(Optional.of(new Rectangle(50, -90, 800, 560)), List.of(LAPTOP)))
                .isEqualTo(new Rectangle(50, 0, 800, 560));
    }
}
