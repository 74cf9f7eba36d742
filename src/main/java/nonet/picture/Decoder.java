package nonet.picture;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import com.twelvemonkeys.imageio.util.ProgressListenerBase;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.Set;
import java.util.concurrent.CancellationException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import nonet.picture.PictureException.Problem;

/** Decodes one file, skipping rows and columns of a large picture so that it fits in a small heap. */
final class Decoder {
    /** Enough for every pixel of a 4K screen, whose thinnest lines would be lost by skipping. */
    private static final double MOST_JPEG_PIXELS = 9e6;

    /** Enough for every pixel of a 5K screen, at four bytes a pixel. */
    private static final double MOST_BYTES = 64e6;

    /** The decoders keep whole rows, so a picture that is one enormous row would fill the heap. */
    private static final int LONGEST_SIDE = 65_535;

    /** EXIF's mirrored orientations. The others are turns, which the reader finds for itself. */
    private static final Set<Integer> MIRRORED = Set.of(2, 4, 5, 7);

    private final ImageInputStream input;
    private final Progress progress;
    private boolean truncated;

    Decoder(ImageInputStream input, Progress progress) {
        this.input = input;
        this.progress = progress;
    }

    BufferedImage decode() throws PictureException {
        try {
            PictureFormat format = readableFormat();
            try {
                return decode(
                        format == PictureFormat.WEBP
                                ? new WebPImageReaderSpi().createReaderInstance()
                                : ownReader(format),
                        format);
            } catch (IOException | IllegalArgumentException e) {
                if (format != PictureFormat.JPEG) {
                    throw e;
                }
                return decode(tolerantJpegReader(), format);
            }
        } catch (CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            // On a damaged file the decoders throw all sorts, and ask for arrays of whatever length it states.
            progress.reach(1);
            throw new PictureException(Problem.DAMAGED, e);
        }
    }

    /** Whether the file ended early. A JPEG is then decoded all the same, with the rest of it grey. */
    boolean wasTruncated() {
        return truncated;
    }

    /** Whether the file is a JPEG that is to be shown mirrored, as those of a phone's front camera are. */
    boolean isMirrored() {
        try {
            input.seek(0);
            for (JPEGSegment exif : JPEGSegmentUtil.readSegments(input, JPEG.APP1, "Exif")) {
                InputStream tags = exif.data();
                // One byte of padding follows the segment's name.
                tags.skipNBytes(1);
                Entry orientation = new TIFFReader()
                        .read(new MemoryCacheImageInputStream(tags))
                        .getEntryById(TIFF.TAG_ORIENTATION);
                if (orientation != null && orientation.getValue() instanceof Number tag) {
                    return MIRRORED.contains(tag.intValue());
                }
            }
            return false;
        } catch (IOException | RuntimeException notAJpegOrBrokenTags) {
            return false;
        }
    }

    static void checkSize(int width, int height) throws PictureException {
        if ((long) width * height > PictureReader.MOST_MEGAPIXELS * 1_000_000L
                || Math.max(width, height) > LONGEST_SIDE) {
            throw new PictureException(Problem.TOO_LARGE);
        }
    }

    private PictureFormat readableFormat() throws IOException, PictureException {
        byte[] head = new byte[PictureFormat.HEAD];
        PictureFormat format =
                input.read(head) < 0 ? null : PictureFormat.of(head).orElse(null);
        if (format != null && format.isReadable()) {
            return format;
        }
        throw new PictureException(format == PictureFormat.HEIC ? Problem.HEIC : Problem.UNSUPPORTED);
    }

    private BufferedImage decode(ImageReader reader, PictureFormat format) throws IOException, PictureException {
        try {
            input.seek(0);
            reader.setInput(input, false, true);
            checkSize(reader.getWidth(0), reader.getHeight(0));
            double pixels = (double) reader.getWidth(0) * reader.getHeight(0);
            double most = format == PictureFormat.JPEG ? MOST_JPEG_PIXELS : MOST_BYTES / bytesPerPixel(reader);
            int step = Math.max(1, (int) Math.ceil(Math.sqrt(pixels / most)));
            ImageReadParam parameters = reader.getDefaultReadParam();
            parameters.setSourceSubsampling(step, step, 0, 0);
            listenTo(reader);
            BufferedImage image = reader.read(0, parameters);
            progress.reach(1);
            return image;
        } finally {
            reader.dispose();
        }
    }

    private static int bytesPerPixel(ImageReader reader) throws IOException {
        return Math.max(4, reader.getImageTypes(0).next().getColorModel().getPixelSize() / Byte.SIZE);
    }

    private void listenTo(ImageReader reader) {
        reader.addIIOReadWarningListener((source, warning) -> truncated |= warning.contains("Truncated"));
        reader.addIIOReadProgressListener(new ProgressListenerBase() {
            @Override
            public void imageProgress(ImageReader source, float percent) {
                try {
                    progress.reach(Math.min(1, percent / 100));
                } catch (CancellationException e) {
                    // The JPEG decoder calls this from native code, so it is asked to stop rather than thrown out.
                    source.abort();
                }
            }
        });
    }

    /** The JDK's reader, which is the quickest, even if another has been registered before it. */
    private static ImageReader ownReader(PictureFormat format) throws IOException {
        for (Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName(format.name()); readers.hasNext(); ) {
            ImageReader reader = readers.next();
            if (reader.getClass().getModule().equals(ImageIO.class.getModule())) {
                return reader;
            }
        }
        throw new IOException("No reader for " + format);
    }

    /**
     * TwelveMonkeys' reader, for CMYK, broken colour profiles and the like. It is registered here because the installed
     * game is a module, in which service files count for nothing.
     */
    private static synchronized ImageReader tolerantJpegReader() throws IOException {
        JPEGImageReaderSpi provider = new JPEGImageReaderSpi();
        IIORegistry.getDefaultInstance().registerServiceProvider(provider);
        return provider.createReaderInstance();
    }
}
