package nonet.engine.generate;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Technique;
import nonet.engine.solve.Solver;

/**
 * Has a {@link PuzzleMaker} try until a puzzle matches the recipe, or the time is up. The time limit decides only whether a puzzle is
 * found, never which. Interrupting the thread ends the work with a {@link CancellationException}.
 */
public final class Generator {

    private static final int ATTEMPTS_BEFORE_BANK = 1000;

    /** Some techniques are hardly ever a Killer's hardest step. After so many attempts, any of its steps will do. */
    private static final int ATTEMPTS_AT_HARDEST = 60;

    private static final Duration AMPLE = Duration.ofMinutes(10);

    private final Recipe recipe;
    private final Chance chance;
    private final long deadline;
    private final IntConsumer progress;

    private Generator(Recipe recipe, long seed, Duration limit, IntConsumer progress) {
        this.recipe = recipe;
        this.chance = new Chance(seed);
        this.deadline = System.nanoTime() + limit.toNanos();
        this.progress = progress;
    }

    /** A half-turn puzzle of the level; this takes milliseconds. */
    public static Puzzle generate(Difficulty level, long seed) {
        return generate(Recipe.ANY.withDifficulty(level), seed);
    }

    /**
     * A half-turn puzzle of the preset and level; this takes a fraction of a second.
     *
     * @throws IllegalArgumentException unless the level is one of the preset's {@link Recipe#levels}
     */
    public static Puzzle generate(Preset preset, Difficulty level, long seed) {
        if (!Recipe.levels(preset).contains(level)) {
            throw new IllegalArgumentException(preset + " has no level " + level.id());
        }
        return generate(Recipe.ANY.withPreset(preset).withDifficulty(level), seed);
    }

    /** A puzzle of {@link Recipe#CLASSIC}; this takes a fraction of a second. */
    public static Puzzle classic(long seed) {
        return generate(Recipe.CLASSIC, seed);
    }

    /** For a recipe that is known to be quick. */
    static Puzzle generate(Recipe recipe, long seed) {
        return generate(recipe, seed, AMPLE, givens -> {}).orElseThrow();
    }

    /**
     * Whether some puzzle, on the board that the technique is taught on, is known to need it.
     * For a few, an easier one has always come first.
     */
    public static boolean canNeed(Technique technique) {
        return technique.hasLesson()
                && technique.rates()
                && Bank.entries(technique).stream().noneMatch(entry -> entry.role() == Bank.Role.APPLIES);
    }

    /**
     * A puzzle that matches the recipe, unless none is found in time. Only a technique can take it above 7.5. A recipe
     * that is impossible on its face gives none at once.
     *
     * @param progress is told the number of givens of each puzzle tried
     */
    public static Optional<Puzzle> generate(Recipe recipe, long seed, Duration limit, IntConsumer progress) {
        if (!recipe.isPossible()) {
            return Optional.empty();
        }
        return new Generator(recipe, seed, limit, progress).search();
    }

    /** One fill and one dig, whatever level comes of it, with every move shown to the watcher. */
    public static Puzzle demonstrate(long seed, Watcher watcher) {
        Chance chance = new Chance(seed);
        GridFiller.Filled filled = GridFiller.fill(chance, watcher);
        Grid givens = new Digger(new Solver(), Recipe.ANY.symmetry().orbits(9), chance).dig(filled.grid(), 0, watcher);
        return new Puzzle(givens, filled.grid(), Logic.rate(givens), filled.iterations());
    }

    /** The seed for one puzzle of a series, so that the puzzles can be made in any order or at once. */
    public static long seedOf(long seriesSeed, long index) {
        return Chance.scramble(seriesSeed) + index;
    }

    private Optional<Puzzle> search() {
        PuzzleMaker maker = new PuzzleMaker(recipe, chance, progress, this::hasTime);
        Optional<Puzzle> puzzle;
        int attempts = 0;
        do {
            if (attempts == ATTEMPTS_AT_HARDEST
                    && recipe.plan().cutsCages()
                    && recipe.difficulty().isEmpty()
                    && recipe.technique().isPresent()) {
                Duration left = Duration.ofNanos(deadline - System.nanoTime());
                return generate(recipe.atLevelOfTechnique(), chance.below(Integer.MAX_VALUE), left, progress);
            }
            puzzle = ++attempts > ATTEMPTS_BEFORE_BANK ? fromBank().or(maker::attempt) : maker.attempt();
        } while (puzzle.isEmpty() && hasTime());
        return puzzle;
    }

    /** The bank's puzzles are classic. They have a half-turn pattern, and whatever level and number of givens they happen to have. */
    private Optional<Puzzle> fromBank() {
        boolean fits = recipe.preset() == Preset.CLASSIC
                && recipe.givens().isEmpty()
                && recipe.difficulty().isEmpty()
                && (recipe.symmetry() == Symmetry.HALF_TURN || recipe.symmetry() == Symmetry.NONE);
        return recipe.technique()
                .filter(needed -> fits)
                .flatMap(needed -> Bank.draw(needed, chance))
                .flatMap(entry -> Puzzle.of(entry.givens())
                        .filter(puzzle -> entry.role() == Bank.Role.HARDEST
                                ? puzzle.rating().technique() == entry.technique()
                                : Example.isNeeded(entry.technique(), puzzle.givens())));
    }

    private boolean hasTime() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        return System.nanoTime() - deadline < 0;
    }
}
