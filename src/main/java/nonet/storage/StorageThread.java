package nonet.storage;

import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The one background thread on which all work on the data folder happens, in order. What cannot be written stays in memory, and is tried
 * again with each later change, every few seconds, and on closing. A failure is reported as a {@link Problem} and never thrown.
 */
final class StorageThread {
    private static final int RETRY_SECONDS = 5;

    private final AtomicInteger queuedChanges = new AtomicInteger();

    private final ExecutorService thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            work -> {
                Thread storage = new Thread(work, "nonet-storage");
                storage.setDaemon(true);
                return storage;
            },
            new ThreadPoolExecutor.DiscardPolicy());

    private boolean failing;

    private boolean retryPlanned;

    /** The player hears once of each file that cannot be read, however often it is asked for. */
    private final Set<Problem> unreadable = new HashSet<>();

    private final Path folder;
    private final Consumer<Problem> problems;
    private final Supplier<Optional<String>> writer;

    /** The writer writes whatever is unsaved, and gives the cause if it fails. */
    StorageThread(Path folder, Consumer<Problem> problems, Supplier<Optional<String>> writer) {
        this.folder = folder;
        this.problems = problems;
        this.writer = writer;
    }

    /** The task sees every earlier change. If it fails, the answer is the fallback. */
    <T> CompletableFuture<T> read(Callable<T> task, Supplier<T> fallback) {
        if (thread.isShutdown()) {
            return CompletableFuture.completedFuture(fallback.get());
        }
        CompletableFuture<T> result = new CompletableFuture<>();
        thread.execute(() -> {
            try {
                result.complete(task.call());
            } catch (Exception failure) {
                reportUnreadable(failure);
            } finally {
                if (!result.isDone()) {
                    result.complete(fallback.get());
                }
            }
        });
        return result;
    }

    /** Makes the change in memory. The last of a run of changes writes them all. */
    void change(Runnable change) {
        queuedChanges.incrementAndGet();
        thread.execute(() -> {
            boolean last = queuedChanges.decrementAndGet() == 0;
            change.run();
            if (last) {
                writeAll();
            }
        });
    }

    void reportUnreadable(Exception failure) {
        Path file = failure instanceof FileSystemException system && system.getFile() != null
                ? Path.of(system.getFile())
                : folder;
        Problem problem = new Problem(Problem.Kind.UNREADABLE, file, Attempts.cause(failure));
        if (unreadable.add(problem)) {
            problems.accept(problem);
        }
    }

    /** Call this on the thread. The answer is the cause if something is still unsaved. */
    Optional<String> writeAll() {
        Optional<String> failure = writer.get();
        reportAndPlanRetry(failure);
        return failure;
    }

    /** Writes once more, does the last task, and waits for the thread to end. */
    void close(Runnable last) {
        thread.execute(() -> {
            writeAll();
            last.run();
        });
        thread.shutdown();
        try {
            thread.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void reportAndPlanRetry(Optional<String> failure) {
        // A full disk fails at every move, and is worth one warning.
        if (failure.isPresent() != failing) {
            problems.accept(new Problem(
                    failing ? Problem.Kind.USABLE_AGAIN : Problem.Kind.UNUSABLE, folder, failure.orElse("")));
        }
        failing = failure.isPresent();
        if (failing && !retryPlanned) {
            retryPlanned = true;
            CompletableFuture.delayedExecutor(RETRY_SECONDS, TimeUnit.SECONDS, thread)
                    .execute(() -> {
                        retryPlanned = false;
                        writeAll();
                    });
        }
    }
}
