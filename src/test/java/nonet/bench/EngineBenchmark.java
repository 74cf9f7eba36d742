package nonet.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Recipe;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.solve.Solver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The engine on one thread, warm. Each operation is one puzzle, or one whole set. {@link Benchmarks} and
 * {@link BoardBenchmarks} run this beside its peers.
 */
@State(Scope.Thread)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.Throughput)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class EngineBenchmark {
    /** The folder that holds the public puzzle sets. */
    static final String SETS = "nonet.sets";

    @Param("solve:top1465")
    public String job;

    private final Solver solver = new Solver();
    private LongFunction<Object> work;
    private long next;

    /** The job's operations, one after another, for a caller that times them itself. */
    public static Supplier<Object> of(String job) throws IOException {
        EngineBenchmark benchmark = new EngineBenchmark();
        benchmark.job = job;
        benchmark.prepare();
        return benchmark::puzzle;
    }

    @Setup
    public void prepare() throws IOException {
        Path sets = Path.of(System.getProperty(SETS));
        String[] words = job.split(":", 3);
        work = switch (words[0]) {
            case "solve" -> over(Files.readAllLines(sets.resolve(words[1] + ".txt")), solver::solve);
            case "rate" -> over(rated(sets, Double.parseDouble(words[1]), Double.parseDouble(words[2])), Logic::rate);
            case "level" -> seed -> Generator.generate(Difficulty.valueOf(words[1]), seed);
            case "variant" -> seed -> Generator.generate(Preset.valueOf(words[1]), Difficulty.valueOf(words[2]), seed);
            case "whole" -> {
                List<Grid> grids = Files.readAllLines(sets.resolve(words[1] + ".tsv")).stream()
                        .map(row -> Grid.parse(row.split("\t", -1)[0]))
                        .toList();
                yield run -> grids.stream()
                        .map(grid -> new Solver().onlySolution(grid).orElseThrow())
                        .toList();
            }
            default -> {
                Recipe recipe = Recipe.CLASSIC.withGivens(Integer.parseInt(words[1]));
                yield seed -> Generator.generate(recipe, seed, Duration.ofHours(1), givens -> {});
            }
        };
    }

    @Benchmark
    public Object puzzle() {
        return work.apply(next++);
    }

    private static List<String> rated(Path sets, double from, double below) throws IOException {
        return Files.readAllLines(sets.resolve("rated.tsv")).stream()
                .map(row -> row.split("\t", -1))
                .filter(row -> Double.parseDouble(row[1]) >= from && Double.parseDouble(row[1]) < below)
                .map(row -> row[0])
                .toList();
    }

    /** The sets are sorted by difficulty, so they are shuffled: any second of work is then a fair sample. */
    private static LongFunction<Object> over(List<String> lines, Function<Grid, Object> task) {
        List<Grid> grids = new ArrayList<>(
                lines.stream().map(String::strip).map(Grid::parse).toList());
        Collections.shuffle(grids, new Random(1));
        return index -> task.apply(grids.get((int) (index % grids.size())));
    }
}
