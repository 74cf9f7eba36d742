package nonet.ui.analyse;

import java.util.Optional;
import nonet.learn.Analysis;
import nonet.learn.Search;
import nonet.ui.kit.Worker;

/** Keeps an analysis searching in the background, a stage at a time. */
final class Searcher {
    private final Analysis analysis;
    private final Worker worker;
    private final Runnable found;
    private Optional<Search> running = Optional.empty();
    private Worker.Job job = Worker.Job.NONE;

    /** {@code found} runs after each stage, and must call {@link #keepUp}. */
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
            pending.ifPresent(search -> job = worker.run(search::further, further -> {
                analysis.take(further);
                found.run();
            }));
        }
    }

    void stop() {
        job.cancel();
        running = Optional.empty();
    }
}
