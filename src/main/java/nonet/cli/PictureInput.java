package nonet.cli;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import nonet.picture.PictureException;
import nonet.picture.PictureFormat;
import nonet.picture.PictureReader;
import nonet.picture.Reading;

/** Tells a picture from text among a command's inputs, and reads it. */
final class PictureInput {
    /** A picture that comes through a pipe is held in memory, so it has a limit. */
    private static final int MOST_BYTES = 100 << 20;

    private PictureInput() {}

    /** Looks only at the bytes that have come so far, so that a short line typed by hand is not kept waiting. */
    static boolean isNext(BufferedInputStream in) throws IOException {
        byte[] head = new byte[PictureFormat.HEAD];
        in.mark(head.length);
        int count = in.read(head);
        in.reset();
        return PictureFormat.of(Arrays.copyOf(head, Math.max(0, count))).isPresent();
    }

    /** {@code file} is the stream's file, if it has one that can be read again. */
    static List<Reading> read(InputStream in, Optional<Path> file) throws IOException, PictureException {
        return file.isPresent()
                ? PictureReader.read(file.get(), share -> {})
                : PictureReader.read(in.readNBytes(MOST_BYTES), share -> {});
    }
}
