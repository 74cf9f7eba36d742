package nonet.storage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Writes a file that the player has named, such as an export or a book. It writes into whatever has that name, so a
 * link stays a link, a pipe gets the bytes, and a file keeps its permissions.
 */
public final class OutputFile {
    private OutputFile() {}

    /** If the disk has no room, an existing file keeps its old content, and a new one is not left half written. */
    public static void write(Path file, byte[] content) throws IOException {
        if (Files.isRegularFile(file)) {
            overwrite(file, content);
            return;
        }
        boolean isNew = Files.notExists(file, LinkOption.NOFOLLOW_LINKS);
        try {
            Files.write(file, content);
        } catch (IOException failure) {
            if (isNew && Files.isRegularFile(file)) {
                Files.delete(file);
            }
            throw failure;
        }
    }

    /** The part beyond the old end goes first: only that needs more room, and it can be taken back. */
    private static void overwrite(Path file, byte[] content) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            int overlap = (int) Math.min(channel.size(), content.length);
            try {
                writeRange(channel, content, overlap, content.length);
            } catch (IOException failure) {
                channel.truncate(overlap);
                throw failure;
            }
            writeRange(channel, content, 0, overlap);
            channel.truncate(content.length);
        }
    }

    private static void writeRange(FileChannel channel, byte[] content, int from, int to) throws IOException {
        ByteBuffer rest = ByteBuffer.wrap(content, from, to - from);
        while (rest.hasRemaining()) {
            channel.write(rest, rest.position());
        }
    }
}
