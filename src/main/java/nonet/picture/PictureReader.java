package nonet.picture;

import boofcv.concurrency.BoofConcurrency;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import nonet.picture.PictureException.Problem;

/**
 * Reads the puzzles of a screenshot or a photo: at least one, and row by row if there are several. Ask {@link PictureFormat} first, since this class brings in the
 * image libraries.
 *
 * <p>Each method works on the caller's thread, and there tells {@code progress} the share of the work that is done. It
 * throws {@link java.util.concurrent.CancellationException} soon after that thread is interrupted.
 */
public final class PictureReader {
    public static final int MOST_MEGAPIXELS = 100;

    /** The share of the work that decoding takes, for a large photo. */
    private static final double DECODING = 0.4;

    static {
        // BoofCV's own threads would gain little on pictures of this size, and take an interrupt for a failure.
        BoofConcurrency.USE_CONCURRENT = false;
    }

    private PictureReader() {}

    /** Never holds the whole file in memory. The IOException is for a file that cannot be opened. */
    public static List<Reading> read(Path file, DoubleConsumer progress) throws IOException, PictureException {
        try (ImageInputStream input = new FileImageInputStream(file.toFile())) {
            return read(input, new Progress(progress, 0, 1));
        }
    }

    public static List<Reading> read(byte[] file, DoubleConsumer progress) throws PictureException {
        return read(new MemoryCacheImageInputStream(new ByteArrayInputStream(file)), new Progress(progress, 0, 1));
    }

    public static List<Reading> read(BufferedImage image, DoubleConsumer progress) throws PictureException {
        Decoder.checkSize(image.getWidth(), image.getHeight());
        return read(Planes.of(image), new Progress(progress, 0, 1));
    }

    private static List<Reading> read(ImageInputStream input, Progress progress) throws PictureException {
        Decoder decoder = new Decoder(input, progress.part(0, DECODING));
        Planes picture = Planes.of(decoder.decode());
        if (decoder.isMirrored()) {
            picture.mirror();
        }
        try {
            return read(picture, progress.part(DECODING, 1));
        } catch (PictureException e) {
            throw decoder.wasTruncated() ? new PictureException(Problem.DAMAGED, e) : e;
        }
    }

    private static List<Reading> read(Planes picture, Progress progress) throws PictureException {
        List<Reading> readings = new Interpreter(picture).read(progress);
        progress.reach(1);
        return readings;
    }
}
