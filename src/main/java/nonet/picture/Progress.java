package nonet.picture;

import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

/** Tells a listener how far one stage of the work has come, and stops the work if its thread is interrupted. */
record Progress(DoubleConsumer listener, double from, double to) {
    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    void reach(double share) {
        stopIfInterrupted();
        listener.accept(from + share * (to - from));
    }

    Progress part(double start, double end) {
        return new Progress(listener, from + start * (to - from), from + end * (to - from));
    }
}
