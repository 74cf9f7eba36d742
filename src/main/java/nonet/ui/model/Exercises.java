package nonet.ui.model;

import java.util.Random;
import java.util.function.Consumer;
import nonet.engine.logic.Technique;
import nonet.learn.Exercise;
import nonet.ui.kit.Worker;

/** Makes exercises of the technique in hand, in the background. The technique is remembered between runs. */
public final class Exercises {
    private final Preferences preferences;
    private final Worker worker;
    private final Random random;
    private Worker.Job job = Worker.Job.NONE;

    public Exercises(Preferences preferences, Worker worker, Random random) {
        this.preferences = preferences;
        this.worker = worker;
        this.random = random;
    }

    public Technique technique() {
        return preferences.get(Settings.LAST_TECHNIQUE);
    }

    public void choose(Technique technique) {
        preferences.set(Settings.LAST_TECHNIQUE, technique);
    }

    /** Delivers a new exercise, in place of any that is still being made. */
    public void next(Consumer<Exercise> then) {
        Technique technique = technique();
        long seed = random.nextLong();
        cancel();
        job = worker.run(() -> Exercise.of(technique, seed), then);
    }

    public void cancel() {
        job.cancel();
    }
}
