package nonet.picture;

import static org.assertj.core.api.Assertions.assertThat;

import boofcv.struct.image.GrayU8;
import java.awt.image.BufferedImage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanesTest {
    @ParameterizedTest
    @CsvSource({"0, 255", "255, 0"})
    void inkOnNothingIsLaidOnItsOpposite(int ink, int backdrop) {
        BufferedImage image = new BufferedImage(20, 20, BufferedImage.TYPE_INT_ARGB);
        for (int x = 0; x < image.getWidth(); x++) {
            image.setRGB(x, 5, 0xFF000000 | (ink * 0x010101));
        }

        GrayU8 grey = Planes.of(image).grey();

        assertThat(grey.get(3, 5)).isEqualTo(ink);
        assertThat(grey.get(3, 6)).isEqualTo(backdrop);
    }
}
