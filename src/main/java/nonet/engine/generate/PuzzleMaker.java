package nonet.engine.generate;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Rating;
import nonet.engine.logic.Technique;
import nonet.engine.rule.Design;
import nonet.engine.solve.GaveUpException;
import nonet.engine.solve.Solver;
import org.jspecify.annotations.Nullable;

/** Makes one attempt after another at a recipe's puzzle, in the way that its {@link Plan} says, and judges what comes out. */
final class PuzzleMaker {
    private static final int LAST_CELL_GIVENS = 62;

    private final Recipe recipe;
    private final Plan plan;
    private final Chance chance;
    private final IntConsumer progress;
    private final BooleanSupplier hasTime;
    private final List<CellSet> orbits;
    private final Solver solver = new Solver();
    private final Digger digger;
    private final RatingRange ratings;
    private final @Nullable ClueSetter setter;

    /** {@code progress} is told the number of givens of each puzzle tried, and {@code hasTime} can end a long attempt. */
    PuzzleMaker(Recipe recipe, Chance chance, IntConsumer progress, BooleanSupplier hasTime) {
        this.recipe = recipe;
        this.plan = recipe.plan();
        this.chance = chance;
        this.progress = progress;
        this.hasTime = hasTime;
        this.orbits = recipe.symmetry().orbits(recipe.preset().size());
        this.digger = new Digger(solver, orbits, chance);
        this.ratings = RatingRange.of(recipe);
        this.setter = plan.method() == Plan.Method.SET_CLUES ? new ClueSetter(recipe, chance, orbits, digger) : null;
    }

    Optional<Puzzle> attempt() {
        try {
            return fill().flatMap(filled -> switch (plan.method()) {
                case CUT_CAGES -> cutCages(filled);
                case DIG_BY_LOGIC -> digByLogic(filled);
                case SET_CLUES -> setClues(filled, Objects.requireNonNull(setter));
                case DIG, DIG_AND_EASE, DIG_AND_SWAP -> dig(filled);
            });
        } catch (GaveUpException farTooHard) {
            return Optional.empty();
        }
    }

    /** A full grid. Cages, lines and dots are made to fit its digits, so they come later. */
    private Optional<GridFiller.Filled> fill() {
        Design design = setter != null ? setter.bare() : recipe.preset().blank().keeping(clue -> !clue.isBlank());
        if (design.layout().jigsaw()) {
            design = design.with(Layout.jigsaw(design.size(), Regions.draw(chance)));
        }
        Rules rules = Rules.of(design);
        return rules.isClassic()
                ? Optional.of(GridFiller.fill(chance, Watcher.NONE))
                : GeneralFiller.fill(rules, chance);
    }

    /** An easy Killer is dug like any other puzzle. The others have no givens. */
    private Optional<Puzzle> cutCages(GridFiller.Filled classic) {
        Optional<Grid> solution = Cages.around(classic.grid(), recipe.symmetry(), CageStyle.of(recipe), chance);
        if (solution.isEmpty()) {
            return Optional.empty();
        }
        GridFiller.Filled filled = new GridFiller.Filled(solution.get(), classic.iterations());
        if (ratings.isEasy()) {
            return dig(filled);
        }
        Grid bare = report(Grid.empty(solution.get().rules()));
        return solver.onlySolution(bare).isPresent() ? accept(bare, filled) : Optional.empty();
    }

    private Optional<Puzzle> setClues(GridFiller.Filled bare, ClueSetter clues) {
        OptionalInt wanted = recipe.givens();
        return clues.set(bare.grid(), fewestToKeep())
                .flatMap(givens -> {
                    GridFiller.Filled filled =
                            new GridFiller.Filled(bare.grid().under(givens.rules()), bare.iterations());
                    return wanted.isPresent()
                            ? refill(givens, filled, wanted.getAsInt())
                            : accept(report(givens), filled);
                })
                .filter(puzzle -> clues.needsItsRules(puzzle.givens()));
    }

    private Optional<Puzzle> dig(GridFiller.Filled filled) {
        if (recipe.givens().isPresent()) {
            return digToCount(filled, recipe.givens().getAsInt());
        }
        Grid givens = digger.dig(filled.grid(), fewestGivens(), Watcher.NONE);
        return plan.method() == Plan.Method.DIG ? accept(givens, filled) : ease(report(givens), filled);
    }

    private Optional<Puzzle> digToCount(GridFiller.Filled filled, int wanted) {
        // A well-filled puzzle is rarely hard by chance, so dig a hard one and put back givens that keep it hard.
        Grid givens = digger.dig(filled.grid(), ratings.startsAtZero() ? wanted : 0, Watcher.NONE);
        if (givens.filled().size() > wanted) {
            return new Neighbours(solver, orbits, chance, wanted)
                    .search(givens, found -> accept(found, filled), count -> {
                        progress.accept(count);
                        return hasTime.getAsBoolean();
                    });
        }
        return refill(givens, filled, wanted);
    }

    private Optional<Puzzle> digByLogic(GridFiller.Filled filled) {
        OptionalInt wanted = recipe.givens();
        Grid givens = digger.digByLogic(filled.grid(), fewestToKeep(), ratings.highest());
        return wanted.isPresent() ? refill(givens, filled, wanted.getAsInt()) : accept(report(givens), filled);
    }

    private Optional<Puzzle> refill(Grid dug, GridFiller.Filled filled, int wanted) {
        Grid givens = report(hardEnough(dug) ? digger.refill(dug, filled.grid(), wanted, this::hardEnough) : dug);
        return givens.filled().size() == wanted ? accept(givens, filled) : Optional.empty();
    }

    /** Other boards are mostly harder than classic once they are dug, so a puzzle that is too hard is eased, not dropped. */
    private Optional<Puzzle> ease(Grid givens, GridFiller.Filled filled) {
        Optional<Rating> rating = Logic.rateUpTo(givens, ratings.highest());
        Optional<Puzzle> puzzle = rating.isPresent()
                ? accept(givens, rating.get(), filled)
                : digger.ease(givens, filled.grid(), ratings.highest(), (eased, found) -> accept(eased, found, filled));
        boolean promising =
                rating.map(found -> found.difficulty() != Difficulty.EASY).orElse(true);
        return puzzle.isEmpty() && promising && plan.method() == Plan.Method.DIG_AND_SWAP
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

    /** A hard puzzle with a set number of givens is dug further than that, and then refilled. */
    private int fewestToKeep() {
        OptionalInt wanted = recipe.givens();
        return wanted.isEmpty() ? fewestGivens() : ratings.startsAtZero() ? wanted.getAsInt() : 0;
    }

    private int fewestGivens() {
        if (plan.method() == Plan.Method.DIG
                && ratings.endsBelow(Technique.HIDDEN_SINGLE_BOX.rating().tenths())) {
            return LAST_CELL_GIVENS;
        }
        return ratings.isEasy() ? plan.easyGivens() : 0;
    }

    private Grid report(Grid givens) {
        progress.accept(givens.filled().size());
        return givens;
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
                .map(needed -> needed == rating.technique()
                        || (recipe.difficulty().isPresent() && Example.isNeeded(needed, givens)))
                .orElse(true);
    }
}
