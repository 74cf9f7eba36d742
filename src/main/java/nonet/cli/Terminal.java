package nonet.cli;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;

/**
 * The streams and language of one run.
 *
 * @param watched whether a person sees standard error, so that progress is worth showing
 */
public record Terminal(InputStream in, PrintWriter out, PrintWriter err, boolean watched, Locale locale) {
    public static Terminal system() {
        // JDK 17 sets this property only if the stream is a terminal.
        boolean watched = System.getProperty("sun.stderr.encoding") != null || hasConsole();
        return new Terminal(
                System.in,
                writer(FileDescriptor.out, "stdout"),
                writer(FileDescriptor.err, "stderr"),
                watched,
                Locale.getDefault(Locale.Category.DISPLAY));
    }

    /** JDK 22 to 24 report a console even for a pipe. The only harm is that a log may get a line of progress. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        return System.console() != null;
    }

    /** Why the file that standard output was sent to could not be written, if it could not. */
    Optional<IOException> outputFailure() {
        return out instanceof TerminalWriter writer ? writer.fileFailure() : Optional.empty();
    }

    /** Files and pipes get UTF-8, and a Windows console gets its own code page. */
    private static PrintWriter writer(FileDescriptor stream, String name) {
        String page = System.getProperty(
                "sun." + name + ".encoding", hasConsole() ? System.getProperty(name + ".encoding", "") : "");
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        boolean console = windows && !page.isEmpty() && Charset.isSupported(page);
        return new TerminalWriter(
                new StandardStream(stream), console ? Optional.of(Charset.forName(page)) : Optional.empty());
    }
}
