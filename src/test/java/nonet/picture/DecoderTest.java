package nonet.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.stream.MemoryCacheImageInputStream;
import nonet.picture.PictureException.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecoderTest {
    private static final BufferedImage PICTURE =
            new Screen(Samples.PUZZLE).draw().getSubimage(0, 0, 50, 40);

    @ParameterizedTest
    @EnumSource(names = {"PNG", "JPEG", "GIF", "BMP"})
    void knowsAndDecodes(PictureFormat format) throws PictureException {
        byte[] file = Camera.file(PICTURE, format.name());

        assertThat(PictureFormat.of(file)).contains(format);
        assertThat(decode(file).getWidth()).isEqualTo(PICTURE.getWidth());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "B", "BMW's puzzle of the day, number 12", "GIFT", "RIFF", "1234ftypheic", "II* 53..7"})
    void textIsNoPicture(String text) {
        assertThat(PictureFormat.of(text.getBytes(ISO_8859_1))).isEmpty();
        assertRefused(text.getBytes(ISO_8859_1), Problem.UNSUPPORTED);
    }

    @Test
    void refusesOtherFormatsByName() {
        byte[] avif = "\0\0\0\034ftypavif\0\0\0\0avifmif1miaf".getBytes(ISO_8859_1);

        assertRefused("\0\0\0\030ftypheic\0\0\0\0mif1heic".getBytes(ISO_8859_1), Problem.HEIC);
        assertRefused("RIFF\0\1\0\0WEBPVP8 ".getBytes(ISO_8859_1), Problem.DAMAGED);
        assertRefused(avif, Problem.UNSUPPORTED);
        assertThat(PictureFormat.of(avif)).contains(PictureFormat.AVIF);
        assertThat(PictureFormat.of(Camera.file(PICTURE, "tiff"))).contains(PictureFormat.TIFF);
    }

    @Test
    void refusesAHugePictureByItsHeader() {
        byte[] header = Arrays.copyOf(Camera.file(PICTURE, "png"), 33);
        ByteBuffer.wrap(header).putInt(16, 10_001).putInt(20, 10_000);

        assertRefused(header, Problem.TOO_LARGE);
    }

    @Test
    void decodesAJpegWithABrokenColourProfile() throws PictureException {
        byte[] plain = Camera.file(PICTURE, "jpeg");
        // Two parts of a profile, both numbered 1 of 2, which ImageIO alone refuses.
        byte[] part = "\u00ff\u00e2\0\024ICC_PROFILE\0\1\2junk".getBytes(ISO_8859_1);
        ByteBuffer file = ByteBuffer.allocate(plain.length + 2 * part.length);
        file.put(plain, 0, 20).put(part).put(part).put(plain, 20, plain.length - 20);

        assertThat(decode(file.array()).getWidth()).isEqualTo(PICTURE.getWidth());
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "bmp"})
    void aFileThatEndsEarlyIsDamaged(String format) {
        byte[] file = Camera.file(PICTURE, format);

        assertRefused(Arrays.copyOf(file, file.length * 4 / 5), Problem.DAMAGED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif", "bmp"})
    void aSpoiltFileIsDecodedOrGivenACause(String format) {
        Random random = new Random(1);
        byte[] sound = Camera.file(PICTURE, format);
        for (int round = 0; round < 15; round++) {
            byte[] file = sound.clone();
            file[random.nextInt(Math.min(file.length, 200))] ^= (byte) (1 << random.nextInt(8));
            try {
                assertThat(decode(file).getWidth()).isPositive();
            } catch (PictureException e) {
                assertThat(e.problem()).isIn(Problem.DAMAGED, Problem.TOO_LARGE, Problem.UNSUPPORTED);
            }
        }
    }

    private static BufferedImage decode(byte[] file) throws PictureException {
        return new Decoder(
                        new MemoryCacheImageInputStream(new ByteArrayInputStream(file)),
                        new Progress(share -> {}, 0, 1))
                .decode();
    }

    private static void assertRefused(byte[] file, Problem problem) {
        assertThatThrownBy(() -> PictureReader.read(file, share -> {}))
                .isInstanceOfSatisfying(
                        PictureException.class, e -> assertThat(e.problem()).isEqualTo(problem));
    }
}
