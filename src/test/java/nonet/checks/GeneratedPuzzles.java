package nonet.checks;

import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;
import nonet.PlainSolver;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Recipe;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.SolvePath;

/**
 * Generates over 10,000 classic puzzles with the built program, and with the engine 200 of each other preset and level, or 25 where lines or dots are laid. Checks each with the plain solver and by its path.
 */
public final class GeneratedPuzzles {
    private static final int PER_CLASSIC_LEVEL = 1700;
    private static final int PER_OTHER_LEVEL = 200;

    private static final int PER_LEVEL_WITH_CLUES = 25;

    private GeneratedPuzzles() {}

    /** Takes the presets to check, or nothing for all of them. */
    public static void main(String[] arguments) throws IOException {
        Verdicts verdicts = new Verdicts();
        for (Preset preset : Preset.OFFERED) {
            if (arguments.length == 0 || List.of(arguments).contains(preset.toString())) {
                for (Difficulty level : Recipe.levels(preset)) {
                    check(preset, level, verdicts);
                }
            }
        }
        verdicts.exit();
    }

    private static void check(Preset preset, Difficulty level, Verdicts verdicts) throws IOException {
        int count = preset == Preset.CLASSIC
                ? PER_CLASSIC_LEVEL
                : preset.sample().rules().conditions().isEmpty() ? PER_OTHER_LEVEL : PER_LEVEL_WITH_CLUES;
        List<String> lines = preset == Preset.CLASSIC
                ? Jar.run(List.of(), "generate", "--difficulty", level.id(), "--count", "" + count, "--seed", "1")
                : LongStream.range(0, count)
                        .parallel()
                        .mapToObj(index -> Generator.generate(preset, level, Generator.seedOf(1, index)))
                        .map(puzzle -> puzzle.givens().toString())
                        .toList();
        // There are so few 4x4 puzzles that two seeds may well give the same one.
        long good = (preset == Preset.FOUR_BY_FOUR
                        ? lines.stream()
                        : lines.stream().distinct())
                .parallel()
                .filter(line -> isGood(line, preset, level))
                .count();
        verdicts.all(
                preset.toString() + " " + level.id() + " puzzles with one solution, a sound path and the right level",
                good,
                count);
    }

    private static boolean isGood(String line, Preset preset, Difficulty level) {
        Grid givens = Grid.parse(line);
        List<String> solutions = PlainSolver.solutions(line, 2);
        if (solutions.size() != 1 || Preset.of(givens.rules()) != preset) {
            return false;
        }
        SolvePath path = Logic.solve(givens);
        return path.rating().difficulty() == level && Verdicts.isSound(path, solutions.get(0));
    }
}
