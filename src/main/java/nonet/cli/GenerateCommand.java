package nonet.cli;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.generate.Recipe;
import nonet.engine.generate.Symmetry;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Technique;
import nonet.ids.Ids;
import nonet.text.FailedSearchText;
import nonet.text.Messages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code nonet generate}: a line per puzzle. Each has a seed of its own, so the threads do not change the result. */
@Command(name = "generate", sortOptions = false)
final class GenerateCommand implements Callable<Integer> {
    private static final int LONGEST_SECONDS = 30 * 24 * 3600;

    private final Output output;
    private final Messages text;

    @Option(names = "--variant", paramLabel = "V")
    Preset preset = Preset.CLASSIC;

    @Option(names = "--difficulty", paramLabel = "L")
    @Nullable
    Difficulty difficulty;

    @Option(names = "--givens", paramLabel = "N")
    @Nullable
    Integer givens;

    @Option(names = "--symmetry", paramLabel = "S")
    @Nullable
    Symmetry symmetry;

    @Option(names = "--technique", paramLabel = "ID")
    @Nullable
    Technique technique;

    @Option(names = "--count", paramLabel = "N")
    int count = 1;

    @Option(names = "--seed", paramLabel = "N")
    Long seed = new Random().nextLong();

    @Option(names = "--time-limit", paramLabel = "SECONDS")
    int seconds = 60;

    @Option(names = "--threads", paramLabel = "N")
    int threads = Pipeline.usualThreads();

    GenerateCommand(Output output) {
        this.output = output;
        this.text = output.text();
    }

    @Override
    public Integer call() {
        Recipe recipe = recipe();
        UsageException.requireRange(text, "--count", count, 0, Integer.MAX_VALUE);
        Duration limit =
                Duration.ofSeconds(UsageException.requireRange(text, "--time-limit", seconds, 1, LONGEST_SECONDS));
        try (Pipeline pipeline = new Pipeline(output, threads)) {
            for (int index = 0; index < count && !pipeline.isStopped(); index++) {
                int number = index;
                pipeline.add(() -> generate(recipe, number, limit, pipeline));
            }
            pipeline.drain();
        }
        return output.status();
    }

    private Runnable generate(Recipe recipe, int index, Duration limit, Pipeline pipeline) {
        AtomicInteger fewest = new AtomicInteger(Integer.MAX_VALUE);
        Optional<Puzzle> puzzle = Generator.generate(recipe, Generator.seedOf(seed, index), limit, tried -> {
            fewest.accumulateAndGet(tried, Math::min);
            output.progress(
                    () -> text.get("cli.searching", index + 1, count) + " " + text.get("generate.fewest", fewest));
        });
        if (puzzle.isPresent()) {
            return () -> output.print(puzzle.get().givens() + "\n");
        }
        return () -> {
            output.complain(FailedSearchText.explain(text, recipe, limit));
            output.fail(Cli.NO_SINGLE_SOLUTION);
            pipeline.stop();
        };
    }

    private Recipe recipe() {
        // Few givens and a symmetric pattern rarely go together, so with --givens the default is no symmetry.
        Symmetry usual = givens == null ? Symmetry.HALF_TURN : Symmetry.NONE;
        Recipe recipe = Recipe.ANY.withPreset(preset).withSymmetry(symmetry == null ? usual : symmetry);
        if (difficulty != null) {
            if (!Recipe.levels(preset).contains(difficulty)) {
                List<String> levels =
                        Recipe.levels(preset).stream().map(Difficulty::id).toList();
                throw new UsageException(text.get("cli.no-such-level", preset, difficulty.id(), text.any(levels)));
            }
            recipe = recipe.withDifficulty(difficulty);
        }
        if (technique != null) {
            checkTechnique(technique);
            recipe = recipe.withTechnique(technique);
        }
        if (givens != null) {
            checkGivens(givens, recipe.symmetry());
            recipe = recipe.withGivens(givens);
        }
        return recipe;
    }

    private void checkTechnique(Technique needed) {
        Difficulty level = needed.rating().difficulty();
        if (!needed.rates()) {
            throw new UsageException(text.get("cli.unrated-technique", needed.id()));
        } else if (!Generator.canNeed(needed)) {
            throw new UsageException(text.get("cli.never-needed", needed.id()));
        } else if (!canHave(needed)) {
            List<String> others = Arrays.stream(Technique.values())
                    .filter(other -> canHave(other) && Generator.canNeed(other))
                    .map(Technique::id)
                    .toList();
            throw new UsageException(text.get("cli.no-such-technique", preset, needed.id(), text.any(others)));
        } else if (difficulty != null && difficulty.compareTo(level) < 0) {
            throw new UsageException(text.get("cli.technique-too-hard", needed.id(), level.id()));
        }
    }

    private boolean canHave(Technique needed) {
        return needed.suits(preset.sample().rules())
                && Recipe.levels(preset).contains(needed.rating().difficulty());
    }

    private void checkGivens(int wanted, Symmetry pattern) {
        if (preset == Preset.CLASSIC && wanted < Recipe.FEWEST_GIVENS) {
            throw new UsageException(text.get("cli.too-few-givens"));
        }
        UsageException.requireRange(text, "--givens", wanted, Recipe.fewestGivens(preset), Recipe.mostGivens(preset));
        if (!pattern.allows(wanted, preset.size())) {
            throw new UsageException(
                    preset.size() == 9
                            ? text.get("generate.quarter-turn", wanted)
                            : text.get("cli.givens-unsymmetric", preset, Ids.of(pattern), wanted));
        }
        Difficulty level = difficulty != null || technique == null
                ? difficulty
                : technique.rating().difficulty();
        if (Recipe.isBareAboveEasy(preset) && level != null && (level == Difficulty.EASY) != (wanted > 0)) {
            throw new UsageException(text.get("cli.killer-givens"));
        }
    }
}
