package nonet.ui.model;

import java.time.LocalDate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nonet.progress.Statistics;
import nonet.storage.Store;
import nonet.ui.kit.Worker;

/** The player's results, read in the background. */
public final class Records {
    private final Store store;
    private final Worker worker;
    private final Supplier<LocalDate> today;

    public Records(Store store, Worker worker, Supplier<LocalDate> today) {
        this.store = store;
        this.worker = worker;
        this.today = today;
    }

    public LocalDate today() {
        return today.get();
    }

    public void statistics(Consumer<Statistics> then) {
        worker.await(store.statistics(), then);
    }
}
