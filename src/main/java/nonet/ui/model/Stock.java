package nonet.ui.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Preset;
import nonet.game.Kind;

/** A puzzle of each level, kept ready. They are made one at a time, so that a core stays free for the player. */
final class Stock {
    private final Worker worker;
    private final Random seeds;
    private final Map<Kind, Puzzle> ready = new HashMap<>();
    private Optional<Kind> making = Optional.empty();
    private Worker.Job job = Worker.Job.NONE;

    Stock(Worker worker, long seed) {
        this.worker = worker;
        this.seeds = new Random(seed);
    }

    Optional<Puzzle> take(Kind kind) {
        return Optional.ofNullable(ready.remove(kind));
    }

    /** Makes what the board lacks, and gives up the work for any other. */
    void fill(Preset preset) {
        if (making.filter(kind -> kind.preset() == preset).isPresent()) {
            return;
        }
        stop();
        List<Kind> missing = Kind.offered(preset).stream()
                .filter(kind -> !ready.containsKey(kind))
                .toList();
        making = missing.stream().findFirst();
        making.ifPresent(kind -> {
            long seed = seeds.nextLong();
            job = worker.run(() -> generate(kind, seed, missing.size() == 1), puzzle -> {
                ready.put(kind, puzzle);
                making = Optional.empty();
                fill(preset);
            });
        });
    }

    void stop() {
        job.cancel();
        making = Optional.empty();
    }

    private static Puzzle generate(Kind kind, long seed, boolean last) {
        Puzzle puzzle = kind.generate(seed);
        if (last) {
            // Generating makes much garbage, and a JVM gives the memory back only when asked.
            System.gc();
        }
        return puzzle;
    }
}
