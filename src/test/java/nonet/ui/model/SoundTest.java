package nonet.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioSystem;
import nonet.ui.desktop.Speaker;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SoundTest {
    @ParameterizedTest
    @EnumSource(Sound.class)
    void aSoundIsShortAndQuietAndHasNoClickAtEitherEnd(Sound sound) {
        ShortBuffer samples = ByteBuffer.wrap(sound.samples()).asShortBuffer();
        int peak = IntStream.range(0, samples.limit())
                .map(at -> Math.abs(samples.get(at)))
                .max()
                .orElseThrow();
        assertThat(samples.limit() / (double) Sound.RATE).isBetween(0.05, 1.3);
        assertThat(peak / (double) Short.MAX_VALUE).isBetween(0.05, 0.4);
        assertThat(new short[] {samples.get(0), samples.get(samples.limit() - 1)})
                .containsOnly(0);
    }

    @Test
    void withNoDeviceThereIsSilence() {
        Assumptions.assumeTrue(AudioSystem.getMixerInfo().length == 0);
        assertThat(Speaker.start(Sound.WIN)).isFalse();
    }
}
