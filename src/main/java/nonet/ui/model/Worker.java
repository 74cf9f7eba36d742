package nonet.ui.model;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;

/** Runs work off the event thread and brings the result back to it. A failure surfaces there as an exception. */
public final class Worker implements AutoCloseable {
    /** Work under way. Once it is cancelled, on the event thread, its result is never delivered. */
    public interface Job {
        Job NONE = () -> {};

        void cancel();
    }

    private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "nonet-worker");
        thread.setDaemon(true);
        return thread;
    });

    public <T> Job run(Supplier<T> work, Consumer<T> then) {
        return run(work, then, () -> {});
    }

    /** {@code ended} runs once on the event thread: after the result is delivered, the work fails, or it is cancelled. */
    public <T> Job run(Supplier<T> work, Consumer<T> then, Runnable ended) {
        if (threads.isShutdown()) {
            return Job.NONE;
        }
        AtomicBoolean over = new AtomicBoolean();
        Future<?> running = threads.submit(() -> {
            try {
                T result = work.get();
                deliver(over, () -> then.accept(result), ended);
            } catch (RuntimeException | Error failure) {
                deliver(
                        over,
                        () -> {
                            throw failure;
                        },
                        ended);
            }
        });
        return () -> {
            if (!over.getAndSet(true)) {
                running.cancel(true);
                ended.run();
            }
        };
    }

    /** Hands over the result of something that is already under way. */
    public <T> Job await(CompletableFuture<T> pending, Consumer<T> then) {
        return run(pending::join, then);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private void deliver(AtomicBoolean over, Runnable action, Runnable ended) {
        SwingUtilities.invokeLater(() -> {
            if (!threads.isShutdown() && !over.getAndSet(true)) {
                try {
                    action.run();
                } finally {
                    ended.run();
                }
            }
        });
    }
}
