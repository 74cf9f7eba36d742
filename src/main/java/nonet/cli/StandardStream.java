package nonet.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard output or error. It remembers why a write failed, which a {@code PrintWriter} on top of it does not. */
final class StandardStream extends OutputStream {
    private final FileDescriptor descriptor;
    private final FileOutputStream out;
    private @Nullable IOException failure;

    StandardStream(FileDescriptor descriptor) {
        this.descriptor = descriptor;
        this.out = new FileOutputStream(descriptor);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    /** After one failure nothing more is written, or a disk that has room again would get a file with a gap. */
    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (failure != null) {
            throw failure;
        }
        try {
            out.write(bytes, offset, length);
        } catch (IOException first) {
            failure = first;
            throw first;
        }
    }

    /** Why the file behind this stream could not be written. A pipe whose reader has gone is no such failure. */
    Optional<IOException> fileFailure() {
        return Optional.ofNullable(failure).filter(failed -> isFile());
    }

    /**
     * Java has no direct test for a pipe, and the text of the error changes with the system's language. But a pipe has
     * no position on Unix, and on Windows its writing end cannot say how many bytes are available.
     */
    private boolean isFile() {
        try {
            return out.getChannel().position() >= 0 && new FileInputStream(descriptor).available() >= 0;
        } catch (IOException pipe) {
            return false;
        }
    }
}
