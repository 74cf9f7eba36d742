package nonet.ui.model;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.Timer;
import nonet.text.Messages;

/** Work that the player waits for. If it takes over half a second, a notice says so and offers to cancel it. */
public final class Waits {
    /** How a piece of output ended, in words for the player. */
    public record Outcome(boolean failed, String words, Optional<Notices.Offer> offer) {
        public Outcome(boolean failed, String words) {
            this(failed, words, Optional.empty());
        }
    }

    private static final int PATIENCE_MILLIS = 500;

    private final Worker worker;
    private final Notices notices;
    private final Supplier<Messages> text;
    private int outputs;
    private Runnable afterOutput = () -> {};

    public Waits(Worker worker, Notices notices, Supplier<Messages> text) {
        this.worker = worker;
        this.notices = notices;
        this.text = text;
    }

    /** As {@link Worker#run(Supplier, Consumer, Runnable)}; {@code key} is that of the notice's words. */
    public <T> Worker.Job run(String key, Supplier<T> work, Consumer<T> then, Runnable ended) {
        Wait wait = new Wait(key);
        wait.job = worker.run(
                work,
                result -> {
                    wait.end();
                    then.accept(result);
                },
                () -> {
                    wait.end();
                    ended.run();
                });
        return wait.job;
    }

    /** Writes a file or prints, and says how it went. The program does not quit meanwhile. */
    public void output(String key, Supplier<Outcome> work) {
        outputs++;
        run(key, work, this::report, () -> {
            outputs--;
            afterOutput(afterOutput);
        });
    }

    /** Runs the action once no output is under way; but not if one fails, since the player must see why. */
    public void afterOutput(Runnable action) {
        afterOutput = outputs == 0 ? () -> {} : action;
        if (outputs == 0) {
            action.run();
        }
    }

    private void report(Outcome outcome) {
        if (outcome.failed) {
            afterOutput = () -> {};
            notices.warn(outcome.words);
        } else if (!outcome.words.isEmpty()) {
            outcome.offer.ifPresentOrElse(
                    offer -> notices.offer(outcome.words, offer.key(), offer.action()),
                    () -> notices.tell(outcome.words));
        }
    }

    private final class Wait {
        private final Timer timer;
        private Worker.Job job = Worker.Job.NONE;
        private Optional<Notices.Notice> notice = Optional.empty();

        Wait(String key) {
            timer = new Timer(
                    PATIENCE_MILLIS,
                    event -> notice = Optional.of(notices.working(text.get().get(key), job::cancel)));
            timer.setRepeats(false);
            timer.start();
        }

        void end() {
            timer.stop();
            notice.ifPresent(notices::withdraw);
        }
    }
}
