package nonet.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Runs tasks on several threads and finishes them in the order given. Tasks travel in batches, sized to take a few
 * milliseconds each, and only so many batches are held at once, so memory does not grow with the input.
 */
final class Pipeline implements AutoCloseable {
    /** The slow part of a job. It returns the part that must happen in order, such as printing. */
    interface Task extends Supplier<Runnable> {}

    private static final int MOST_THREADS = 256;
    private static final int LARGEST_BATCH = 512;

    /** Enough that one slow puzzle at the head of the queue does not leave the other threads idle. */
    private static final int MOST_BATCHES = 64;

    private static final long BATCH_NANOS = TimeUnit.MILLISECONDS.toNanos(8);

    private final Output output;
    private final int threads;
    private final ExecutorService pool;
    private final Queue<CompletableFuture<List<Runnable>>> running = new ArrayDeque<>();
    private List<Task> batch = new ArrayList<>();
    private volatile int batchSize = 1;
    private long finished;
    private boolean stopped;

    Pipeline(Output output, int threads) {
        this.output = output;
        this.threads = UsageException.requireRange(output.text(), "--threads", threads, 1, MOST_THREADS);
        this.pool = Executors.newFixedThreadPool(threads, work -> {
            Thread thread = new Thread(work, "nonet-batch");
            thread.setDaemon(true);
            return thread;
        });
    }

    static int usualThreads() {
        return Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    }

    boolean isStopped() {
        return stopped;
    }

    /** Drops everything that is not finished yet. */
    void stop() {
        stopped = true;
    }

    void add(Task task) {
        batch.add(task);
        if (batch.size() >= batchSize) {
            submit();
            // With --threads 1 the calling thread has done the batch itself, so its results are finished at once.
            finishUntil(threads == 1 ? 0 : Math.max(MOST_BATCHES, 2 * threads));
        }
    }

    /** Finishes all that has been added. */
    void drain() {
        submit();
        finishUntil(0);
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }

    private void submit() {
        if (!batch.isEmpty() && !stopped) {
            List<Task> tasks = batch;
            batch = new ArrayList<>();
            running.add(CompletableFuture.supplyAsync(() -> work(tasks), threads == 1 ? Runnable::run : pool));
        }
    }

    private List<Runnable> work(List<Task> tasks) {
        long start = System.nanoTime();
        List<Runnable> results = tasks.stream().map(Task::get).toList();
        long fitting = BATCH_NANOS * tasks.size() / Math.max(1, System.nanoTime() - start);
        batchSize = (int) Math.max(1, Math.min(fitting, Math.min(LARGEST_BATCH, 2L * tasks.size())));
        return results;
    }

    private void finishUntil(int mostRunning) {
        while (!stopped
                && !running.isEmpty()
                && (running.size() > mostRunning || running.element().isDone())) {
            for (Runnable result : running.remove().join()) {
                if (!stopped) {
                    result.run();
                    finished++;
                }
            }
            stopped |= output.isClosed();
            output.progress(() -> output.text().get("cli.progress", finished));
        }
    }
}
