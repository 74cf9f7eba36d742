package nonet.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Measures the engine against qqwing, in the same run, and prints the table of docs/performance.md. */
public final class Benchmarks {

    private static final int PEER_PUZZLES = 200;
    /** The jobs of {@link EngineBenchmark}. */
    static final List<String> JOBS = List.of(
            "solve:top1465",
            "solve:17clue",
            "solve:hardest1106",
            "rate:0:3",
            "rate:3:5",
            "rate:5:7.5",
            "level:EASY",
            "level:MEDIUM",
            "level:HARD",
            "level:EXPERT",
            "level:MASTER",
            "level:EXTREME",
            "givens:20",
            "givens:19",
            "givens:18");

    private Benchmarks() {}

    /** Takes the folder of the puzzle sets, and perhaps a pattern for the jobs to run. */
    public static void main(String[] arguments) throws Exception {
        Path sets = Path.of(arguments[0]).toAbsolutePath();
        Path hard = sets.resolve("top1465.txt");
        double solving = Files.readAllLines(hard).size()
                / fastest(new ProcessBuilder("qqwing", "--solve", "--count-solutions").redirectInput(hard.toFile()));
        double generating = PEER_PUZZLES
                / seconds(new ProcessBuilder("qqwing", "--generate", "" + PEER_PUZZLES, "--difficulty", "expert"));
        System.out.printf(
                Locale.ROOT, "qqwing: Q = %.0f solved a second, G = %.0f generated a second%n", solving, generating);
        for (String job : JOBS) {
            if (arguments.length < 2 || job.matches(arguments[1])) {
                double rate = measure(job, sets);
                boolean generates = job.matches("(level|givens).*");
                System.out.printf(
                        Locale.ROOT,
                        "%-18s %9.1f a second %8.2f %s%n",
                        job,
                        rate,
                        rate / (generates ? generating : solving),
                        generates ? "G" : "Q");
            }
        }
    }

    static double fastest(ProcessBuilder command) throws IOException, InterruptedException {
        return Math.min(seconds(command), Math.min(seconds(command), seconds(command)));
    }

    static double seconds(ProcessBuilder command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (command.redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor() != 0) {
            throw new IOException("failed: " + command.command());
        }
        return (System.nanoTime() - start) / 1e9;
    }

    static double measure(String job, Path sets, String... javaOptions) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(EngineBenchmark.class.getName())
                        .param("job", job)
                        .measurementTime(
                                TimeValue.seconds(job.startsWith("givens") ? 5 : job.startsWith("variant") ? 2 : 1))
                        .jvmArgsPrepend("-D" + EngineBenchmark.SETS + "=" + sets)
                        .jvmArgs(javaOptions)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getScore();
    }
}
