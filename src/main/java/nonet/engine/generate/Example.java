package nonet.engine.generate;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.AlmostLockedSet;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.SolvePath;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;

/**
 * A position, part of the way through a puzzle, in which a technique can be used.
 *
 * @param easiest whether the position has no easier step that {@link Technique#rates rates}; for the rarest techniques no such position is known
 */
public record Example(Grid givens, Candidates before, Step step, boolean easiest) {
    private static final int TRIES = 200;
    private static final int MOST_CELLS = 10;
    private static final int MOST_IN_A_SET = 3;

    /** An example of a technique that has a lesson, on the board that it is taught on. It takes a moment, and is the same for the same seed. */
    public static Example of(Technique technique, long seed) {
        if (!technique.hasLesson()) {
            throw new IllegalArgumentException(technique.id() + " has no lesson");
        }
        if (Plan.teaching(technique) != Preset.CLASSIC) {
            Recipe recipe = Recipe.ANY.withPreset(Plan.teaching(technique)).withTechnique(technique);
            Grid givens = Generator.generate(recipe.atLevelOfTechnique(), seed).givens();
            return in(Logic.solve(givens), technique).orElseThrow();
        }
        Chance chance = new Chance(seed);
        for (int attempt = 0; attempt < TRIES; attempt++) {
            long next = Generator.seedOf(seed, attempt);
            Optional<Bank.Entry> entry = Bank.draw(technique, chance);
            Grid givens = entry.map(Bank.Entry::givens)
                    .orElseGet(() -> Generator.generate(Recipe.ANY.withTechnique(technique), next)
                            .givens());
            // Shuffling a bank puzzle can change which of two equally easy steps comes first, so the path may differ.
            SolvePath path = Logic.solve(givens);
            Optional<Example> example = in(path, technique);
            if (example.isEmpty()
                    && entry.filter(drawn -> drawn.role() == Bank.Role.APPLIES).isPresent()) {
                example = whereApplies(path, technique);
            }
            if (example.isPresent()) {
                return example.get();
            }
        }
        throw new IllegalStateException("the bank has no example of " + technique.id());
    }

    static boolean isNeeded(Technique technique, Grid givens) {
        return in(Logic.solve(givens), technique).isPresent();
    }

    /** The first step of the path that uses the technique. */
    static Optional<Example> in(SolvePath path, Technique technique) {
        return IntStream.range(0, path.steps().size())
                .filter(index -> path.steps().get(index).technique() == technique)
                .mapToObj(index -> new Example(
                        path.puzzle(), path.before(index), path.steps().get(index), true))
                .findFirst();
    }

    /** Rejects a chain that visits a candidate twice, and one so short that it is just a skyscraper or a kite. */
    private static boolean isPlain(Step step) {
        int links = step.pattern().inferences().size();
        Set<Candidate> used = new HashSet<>(step.eliminations());
        return links != 4
                && step.pattern().inferences().stream()
                        .allMatch(link -> used.add(new Candidate(
                                link.claim().cells().first(), link.claim().digit())));
    }

    /** Of the path's positions where the technique applies, the one whose easiest step is hardest. */
    static Optional<Example> whereApplies(SolvePath path, Technique technique) {
        List<Step> steps = path.steps();
        return IntStream.range(0, steps.size())
                .filter(index -> steps.get(index).rating().tenths()
                        > Technique.HIDDEN_SINGLE_LINE.rating().tenths())
                .boxed()
                .sorted(Comparator.comparingInt(
                        index -> -steps.get(index).rating().tenths()))
                .flatMap(index -> at(path, index, technique).stream())
                .findFirst();
    }

    private static Optional<Example> at(SolvePath path, int index, Technique technique) {
        Candidates before = path.before(index);
        boolean easiest = !technique.rates()
                && path.steps().get(index).rating().tenths()
                        >= technique.rating().tenths();
        return Logic.instances(technique, before).stream()
                .filter(step -> technique.rates() ? isPlain(step) : isTypical(step, before))
                .min(Comparator.comparingInt(step -> step.rating().tenths()))
                .map(step -> new Example(path.puzzle(), before, step, easiest));
    }

    /** Whether the step is small enough to take in, and looks as the guide describes its technique. */
    private static boolean isTypical(Step step, Candidates before) {
        Pattern pattern = step.pattern();
        return pattern.cells().size() <= MOST_CELLS
                && areSmallAndApart(pattern.sets())
                && switch (step.technique()) {
                    case UNIQUE_RECTANGLE_5, UNIQUE_RECTANGLE_6, HIDDEN_RECTANGLE ->
                        pattern.cells().toList().stream()
                                .allMatch(cell ->
                                        pattern.digits().minus(before.get(cell)).isEmpty());
                    case GROUPED_CHAIN ->
                        pattern.inferences().stream()
                                .anyMatch(link -> link.house() != null
                                        && link.claim().holds()
                                        && link.claim().cells().size() > 1);
                    // With fewer cells these are locked candidates or a turbot fish.
                    case COLOUR_WRAP, MULTI_COLOURING -> pattern.cells().size() > 5;
                    case SUE_DE_COQ -> pattern.cells().size() <= 5;
                    case DEATH_BLOSSOM -> pattern.sets().size() > 2;
                    default -> true;
                };
    }

    private static boolean areSmallAndApart(List<AlmostLockedSet> sets) {
        CellSet taken = CellSet.NONE;
        for (AlmostLockedSet set : sets) {
            if (set.cells().size() > MOST_IN_A_SET || set.cells().intersects(taken)) {
                return false;
            }
            taken = taken.union(set.cells());
        }
        return true;
    }
}
