package nonet.ui.model;

import java.util.Random;
import java.util.function.Consumer;
import nonet.engine.logic.Technique;
import nonet.learn.Exercise;

/** Makes exercises of the technique in hand, in the background. The technique is remembered between runs. */
public final class Exercises {
    private final Settings settings;
    private final Worker worker;
    private final Random random;
    private Worker.Job job = Worker.Job.NONE;

    public Exercises(Settings settings, Worker worker, Random random) {
        this.settings = settings;
        this.worker = worker;
        this.random = random;
    }

    public Technique technique() {
        return settings.get(Setting.LAST_TECHNIQUE);
    }

    public void choose(Technique technique) {
        settings.set(Setting.LAST_TECHNIQUE, technique);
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
