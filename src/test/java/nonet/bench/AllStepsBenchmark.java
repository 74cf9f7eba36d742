package nonet.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.SolvePath;
import nonet.game.Hint;
import nonet.game.Position;
import nonet.learn.StepSearch;

/** The wait for the whole list of steps, and for a hint, on one thread. Nothing is warmed up, so the first position pays for the start. */
public final class AllStepsBenchmark {
    private static final int PUZZLES = 20;

    /** Besides those before its hardest steps, every so many positions of a path are measured. */
    private static final int STRIDE = 10;

    private AllStepsBenchmark() {}

    /** Takes the folder of the puzzle sets. */
    public static void main(String[] arguments) throws IOException {
        measureHints("16x16 expert", experts(Preset.SIXTEEN_BY_SIXTEEN));
        measureHints("killer expert", experts(Preset.KILLER));
        measureHints("killer master", generated(Preset.KILLER, Difficulty.MASTER));
        measureHints("extreme", generated(Preset.CLASSIC, Difficulty.EXTREME));
        measure("16x16 expert", experts(Preset.SIXTEEN_BY_SIXTEEN));
        measure(
                "extreme",
                LongStream.range(0, PUZZLES)
                        .mapToObj(seed ->
                                Generator.generate(Difficulty.EXTREME, seed).givens()));
        measure("killer expert", experts(Preset.KILLER));
        for (String set : List.of("top1465.txt", "hardest1106.txt")) {
            measure(
                    set,
                    Files.readAllLines(Path.of(arguments[0], set)).stream()
                            .limit(PUZZLES / 4)
                            .map(line -> Grid.parse(line.substring(0, Cell.CLASSIC_COUNT))));
        }
        List<String> hardest = Files.readAllLines(Path.of(arguments[0], "hardest1106.txt"));
        measureHints(
                "hardest1106.txt",
                IntStream.iterate(0, index -> index < hardest.size(), index -> index + STRIDE)
                        .mapToObj(index -> Grid.parse(hardest.get(index).substring(0, Cell.CLASSIC_COUNT))));
    }

    private static Stream<Grid> experts(Preset preset) {
        return generated(preset, Difficulty.EXPERT);
    }

    private static Stream<Grid> generated(Preset preset, Difficulty level) {
        return LongStream.range(0, PUZZLES / 4)
                .mapToObj(seed -> Generator.generate(preset, level, seed).givens());
    }

    /** Times every hint from the start of each puzzle to its end. */
    private static void measureHints(String name, Stream<Grid> puzzles) {
        List<Long> millis = new ArrayList<>();
        for (Grid givens : puzzles.toList()) {
            Puzzle puzzle = Puzzle.of(givens).orElseThrow();
            Position position = Position.start(givens);
            while (position.cellsLeft() > 0) {
                long start = System.nanoTime();
                Hint hint = Hint.find(position, puzzle, Optional.empty(), Optional.empty());
                millis.add((System.nanoTime() - start) / 1_000_000);
                position = hint.move(true).applyTo(position);
            }
        }
        Collections.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "hints, %-16s %d hints: 19 in 20 within %d ms, worst %d ms%n",
                name,
                millis.size(),
                millis.get(millis.size() * 19 / 20),
                millis.get(millis.size() - 1));
    }

    private static void measure(String name, Stream<Grid> puzzles) {
        long[] millis = puzzles.map(Logic::solve)
                .flatMap(AllStepsBenchmark::positions)
                .mapToLong(AllStepsBenchmark::time)
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "all steps, %-16s %4d positions: median %4d ms, worst %4d ms%n",
                name,
                millis.length,
                millis[millis.length / 2],
                millis[millis.length - 1]);
    }

    private static Stream<Candidates> positions(SolvePath path) {
        return IntStream.range(0, path.steps().size())
                .filter(index ->
                        index % STRIDE == 0 || path.steps().get(index).rating().equals(path.rating()))
                .mapToObj(path::before);
    }

    private static long time(Candidates candidates) {
        long start = System.nanoTime();
        StepSearch.of(candidates).completed();
        return (System.nanoTime() - start) / 1_000_000;
    }
}
