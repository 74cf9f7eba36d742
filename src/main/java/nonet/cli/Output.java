package nonet.cli;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import nonet.text.Messages;

/** Results on standard output; messages and a line of progress on standard error; and the exit status they add up to. */
final class Output {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long REFRESH_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final Terminal terminal;
    private final Messages text;
    private long nextProgress = System.nanoTime() + QUIET_NANOS;
    private int progressWidth;
    private int status = Cli.SUCCESS;

    Output(Terminal terminal, Messages text) {
        this.terminal = terminal;
        this.text = text;
    }

    Terminal terminal() {
        return terminal;
    }

    Messages text() {
        return text;
    }

    /** The exit status so far: the highest that any failure has asked for. */
    int status() {
        return status;
    }

    void fail(int newStatus) {
        status = Math.max(status, newStatus);
    }

    /** Writes lines that end in line feeds, with the platform's line ends. */
    synchronized void print(String lines) {
        clearProgress();
        terminal.out().print(lines.replace("\n", System.lineSeparator()));
    }

    synchronized void complain(String message) {
        flush();
        terminal.err().println("nonet: " + message);
        terminal.err().flush();
    }

    /** Shows progress, if a person is watching and the run has gone on for a while. Any thread may call this. */
    void progress(Supplier<String> words) {
        if (terminal.watched()) {
            showProgress(words);
        }
    }

    synchronized void flush() {
        clearProgress();
        terminal.out().flush();
        terminal.err().flush();
    }

    /** Whether results can no longer be written, as when {@code head} has seen enough or the disk is full. */
    synchronized boolean isClosed() {
        boolean closed = terminal.out().checkError();
        if (closed) {
            fail(Cli.BAD_INPUT);
        }
        return closed;
    }

    private synchronized void showProgress(Supplier<String> words) {
        if (System.nanoTime() - nextProgress > 0) {
            nextProgress = System.nanoTime() + REFRESH_NANOS;
            flush();
            String line = words.get();
            progressWidth = line.length();
            terminal.err().print(line);
            terminal.err().flush();
        }
    }

    private void clearProgress() {
        if (progressWidth > 0) {
            terminal.err().print("\r" + " ".repeat(progressWidth) + "\r");
            terminal.err().flush();
            progressWidth = 0;
        }
    }
}
