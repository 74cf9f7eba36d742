package nonet.ui.analyse;

import java.util.Optional;
import nonet.learn.Analysis;
import nonet.learn.Search;
import nonet.ui.model.Worker;

/** Keeps an analysis searching in the background, and hands it what is found on the way. */
final class Searcher {
    /** Most stages take far less time than showing them does, so they are gathered for this long. */
    private static final long GATHER_NANOS = 40_000_000;

    private final Analysis analysis;
    private final Worker worker;
    private final Runnable found;
    private Optional<Search> running = Optional.empty();
    private Worker.Job job = Worker.Job.NONE;

    /** {@code found} runs after each find, and must call {@link #keepUp}. */
    Searcher(Analysis analysis, Worker worker, Runnable found) {
        this.analysis = analysis;
        this.worker = worker;
        this.found = found;
    }

    /** Call after every change to the analysis. Work that it no longer waits for is dropped. */
    void keepUp() {
        Optional<Search> pending = analysis.pending();
        if (!pending.equals(running)) {
            stop();
            running = pending;
            pending.ifPresent(search -> job = worker.run(() -> advance(search), further -> {
                analysis.take(further);
                found.run();
            }));
        }
    }

    void stop() {
        job.cancel();
        running = Optional.empty();
    }

    private static Search advance(Search from) {
        long start = System.nanoTime();
        Search search = from.further();
        while (!search.isComplete() && System.nanoTime() - start < GATHER_NANOS) {
            search = search.further();
        }
        return search;
    }
}
