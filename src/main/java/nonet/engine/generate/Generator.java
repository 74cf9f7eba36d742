package nonet.engine.generate;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Variant;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Rating;
import nonet.engine.logic.Technique;
import nonet.engine.solve.GaveUpException;
import nonet.engine.solve.Solver;

/**
 * Fills grids and digs into them until the result matches a recipe. The time limit decides only whether a puzzle is
 * found, never which. Interrupting the thread ends the work with a {@link CancellationException}.
 */
public final class Generator {
    private static final int EASY_GIVENS = 36;
    private static final int EASY_KILLER_GIVENS = 20;
    private static final int LAST_CELL_GIVENS = 62;
    private static final int ATTEMPTS_BEFORE_BANK = 1000;

    /** Some techniques are hardly ever a Killer's hardest step. After so many attempts, any of its steps will do. */
    private static final int ATTEMPTS_AT_HARDEST = 60;

    private static final Duration AMPLE = Duration.ofMinutes(10);

    private final Recipe recipe;
    private final Chance chance;
    private final long deadline;
    private final IntConsumer progress;
    private final List<CellSet> orbits;
    private final Solver solver = new Solver();
    private final Digger digger;
    private final RatingRange ratings;
    private int attempts;

    private Generator(Recipe recipe, long seed, Duration limit, IntConsumer progress) {
        this.recipe = recipe;
        this.chance = new Chance(seed);
        this.deadline = System.nanoTime() + limit.toNanos();
        this.progress = progress;
        this.orbits = recipe.symmetry().orbits(recipe.variant().size());
        this.digger = new Digger(solver, orbits, chance);
        this.ratings = RatingRange.of(recipe);
    }

    /** A half-turn puzzle of the level; this takes milliseconds. */
    public static Puzzle generate(Difficulty level, long seed) {
        return generate(Recipe.ANY.withDifficulty(level), seed);
    }

    /**
     * A half-turn puzzle of the variant and level; this takes a fraction of a second.
     *
     * @throws IllegalArgumentException unless the level is one of the variant's {@link Recipe#levels}
     */
    public static Puzzle generate(Variant variant, Difficulty level, long seed) {
        if (!Recipe.levels(variant).contains(level)) {
            throw new IllegalArgumentException(variant.id() + " has no level " + level.id());
        }
        return generate(Recipe.ANY.withVariant(variant).withDifficulty(level), seed);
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
     * Whether some puzzle, on the board that the technique is {@link Technique#taughtOn taught on}, is known to need it.
     * For a few, an easier one has always come first.
     */
    public static boolean canNeed(Technique technique) {
        return technique.isDeduction()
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
        Generator generator = new Generator(Recipe.ANY, seed, AMPLE, givens -> {});
        GridFiller.Filled filled = GridFiller.fill(generator.chance, watcher);
        Grid givens = generator.digger.dig(filled.grid(), 0, watcher);
        return new Puzzle(givens, filled.grid(), Logic.rate(givens), filled.iterations());
    }

    /** The seed for one puzzle of a series, so that the puzzles can be made in any order or at once. */
    public static long seedOf(long seriesSeed, long index) {
        return Chance.scramble(seriesSeed) + index;
    }

    private Optional<Puzzle> search() {
        Optional<Puzzle> puzzle;
        do {
            if (attempts == ATTEMPTS_AT_HARDEST
                    && recipe.variant() == Variant.KILLER
                    && recipe.difficulty().isEmpty()
                    && recipe.technique().isPresent()) {
                Duration left = Duration.ofNanos(deadline - System.nanoTime());
                return generate(recipe.atLevelOfTechnique(), chance.below(Integer.MAX_VALUE), left, progress);
            }
            puzzle = attempt();
        } while (puzzle.isEmpty() && hasTime());
        return puzzle;
    }

    private Optional<Puzzle> attempt() {
        Optional<Puzzle> stored = ++attempts > ATTEMPTS_BEFORE_BANK ? fromBank() : Optional.empty();
        if (stored.isPresent()) {
            return stored;
        }
        try {
            return fill().flatMap(filled -> recipe.variant() == Variant.KILLER ? cage(filled) : dig(filled));
        } catch (GaveUpException farTooHard) {
            return Optional.empty();
        }
    }

    /** An easy Killer is dug like any other puzzle. The others have no givens. */
    private Optional<Puzzle> cage(GridFiller.Filled classic) {
        Optional<Grid> solution = Cages.around(classic.grid(), recipe.symmetry(), CageStyle.of(recipe), chance);
        if (solution.isEmpty()) {
            return Optional.empty();
        }
        GridFiller.Filled filled = new GridFiller.Filled(solution.get(), classic.iterations());
        if (ratings.isEasy()) {
            return dig(filled);
        }
        progress.accept(0);
        Grid bare = Grid.empty(solution.get().rules());
        return solver.onlySolution(bare).isPresent() ? accept(bare, filled) : Optional.empty();
    }

    private Optional<Puzzle> dig(GridFiller.Filled filled) {
        if (recipe.givens().isEmpty()) {
            return recipe.variant() == Variant.CLASSIC
                    ? accept(digger.dig(filled.grid(), fewestGivens(), Watcher.NONE), filled)
                    : digAndEase(filled);
        }
        int wanted = recipe.givens().getAsInt();
        // A well-filled puzzle is rarely hard by chance, so dig a hard one and put back givens that keep it hard.
        Grid givens = digger.dig(filled.grid(), ratings.startsAtZero() ? wanted : 0, Watcher.NONE);
        if (givens.filled().size() > wanted) {
            return new Neighbours(solver, orbits, chance, wanted)
                    .search(givens, found -> accept(found, filled), count -> {
                        progress.accept(count);
                        return hasTime();
                    });
        }
        if (hardEnough(givens)) {
            givens = digger.refill(givens, filled.grid(), wanted, this::hardEnough);
        }
        progress.accept(givens.filled().size());
        return givens.filled().size() == wanted ? accept(givens, filled) : Optional.empty();
    }

    /** A grid of the recipe's variant. The cages of a Killer are cut to fit its digits, so they come later. */
    private Optional<GridFiller.Filled> fill() {
        return switch (recipe.variant()) {
            case CLASSIC, KILLER -> Optional.of(GridFiller.fill(chance, Watcher.NONE));
            case JIGSAW -> GeneralFiller.fill(Rules.jigsaw(Regions.draw(chance)), chance);
            default -> GeneralFiller.fill(Rules.of(recipe.variant()), chance);
        };
    }

    /** Other boards are mostly harder than classic once they are dug, so one that is too hard is eased, not dropped. */
    private Optional<Puzzle> digAndEase(GridFiller.Filled filled) {
        Grid givens = digger.dig(filled.grid(), fewestGivens(), Watcher.NONE);
        progress.accept(givens.filled().size());
        Optional<Rating> rating = Logic.rateUpTo(givens, ratings.highest());
        Optional<Puzzle> puzzle = rating.isPresent()
                ? accept(givens, rating.get(), filled)
                : digger.ease(givens, filled.grid(), ratings.highest(), (eased, found) -> accept(eased, found, filled));
        boolean promising =
                rating.map(found -> found.difficulty() != Difficulty.EASY).orElse(true);
        // One dig in 800 gives a hard 6x6. The neighbours of one that is not easy do better, and need no digging.
        return puzzle.isEmpty() && promising && recipe.variant() == Variant.SIX_BY_SIX
                ? acceptNeighbour(givens, filled)
                : puzzle;
    }

    private Optional<Puzzle> acceptNeighbour(Grid givens, GridFiller.Filled filled) {
        for (Grid neighbour : new Neighbours(solver, orbits, chance, 0).of(givens)) {
            Optional<Puzzle> puzzle = accept(neighbour, filled);
            if (puzzle.isPresent()) {
                return puzzle;
            }
        }
        return Optional.empty();
    }

    /** Digging stops early for the easiest puzzles, which would otherwise come out too hard or too long. */
    private int fewestGivens() {
        if (recipe.variant() == Variant.CLASSIC
                && ratings.endsBelow(Technique.HIDDEN_SINGLE_BOX.rating().tenths())) {
            return LAST_CELL_GIVENS;
        }
        if (!ratings.isEasy()) {
            return 0;
        }
        return switch (recipe.variant()) {
            case FOUR_BY_FOUR, SIX_BY_SIX ->
                recipe.variant().size() * recipe.variant().size() / 2;
            case KILLER -> EASY_KILLER_GIVENS;
            default -> EASY_GIVENS;
        };
    }

    private boolean hardEnough(Grid givens) {
        return ratings.startsAtZero()
                || Logic.rateUpTo(givens, ratings.lowest() - 1).isEmpty();
    }

    private Optional<Puzzle> accept(Grid givens, GridFiller.Filled filled) {
        return Logic.rateUpTo(givens, ratings.highest()).flatMap(rating -> accept(givens, rating, filled));
    }

    /** For givens whose rating is known not to be too high. */
    private Optional<Puzzle> accept(Grid givens, Rating rating, GridFiller.Filled filled) {
        return rating.tenths() >= ratings.lowest() && hasTechnique(givens, rating)
                ? Optional.of(
                        new Puzzle(givens, solver.onlySolution(givens).orElseThrow(), rating, filled.iterations()))
                : Optional.empty();
    }

    /** The recipe's technique must be the puzzle's hardest or, if the recipe has a level too, one of its steps. */
    private boolean hasTechnique(Grid givens, Rating rating) {
        return recipe.technique()
                .map(needed ->
                        needed == rating.technique() || (recipe.difficulty().isPresent() && needs(givens, needed)))
                .orElse(true);
    }

    /** The bank's puzzles are classic. They have a half-turn pattern, and whatever level and number of givens they happen to have. */
    private Optional<Puzzle> fromBank() {
        boolean fits = recipe.variant() == Variant.CLASSIC
                && recipe.givens().isEmpty()
                && recipe.difficulty().isEmpty()
                && (recipe.symmetry() == Symmetry.HALF_TURN || recipe.symmetry() == Symmetry.NONE);
        return recipe.technique()
                .filter(needed -> fits)
                .flatMap(needed -> Bank.draw(needed, chance))
                .flatMap(entry -> Puzzle.of(entry.givens())
                        .filter(puzzle -> entry.role() == Bank.Role.HARDEST
                                ? puzzle.rating().technique() == entry.technique()
                                : needs(puzzle.givens(), entry.technique())));
    }

    private static boolean needs(Grid givens, Technique technique) {
        return Example.in(Logic.solve(givens), technique).isPresent();
    }

    private boolean hasTime() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        return System.nanoTime() - deadline < 0;
    }
}
