package nonet.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.solve.Solver;
import nonet.format.PuzzleReader;

/** Races the engine on the other boards, in the same run: against qqwing at solving, and against Solo at generating. */
public final class BoardBenchmarks {
    private static final String SOLO = "/usr/games/sgt-solo";
    private static final int PEER_PUZZLES = 100;
    private static final int ROUNDS = 7;

    /** Solo's parameters for a kind of puzzle, and our level for the same techniques. */
    private record Race(String solo, Preset preset, Difficulty level) {}

    /** Solo's basic level is singles, its intermediate adds locked candidates, and its advanced adds subsets. */
    private static final List<Race> RACES = List.of(
            new Race("3x3xdb", Preset.DIAGONAL, Difficulty.MEDIUM),
            new Race("3x3xdi", Preset.DIAGONAL, Difficulty.HARD),
            new Race("3x3xda", Preset.DIAGONAL, Difficulty.EXPERT),
            new Race("9jdb", Preset.JIGSAW, Difficulty.MEDIUM),
            new Race("9jdi", Preset.JIGSAW, Difficulty.HARD),
            new Race("9jda", Preset.JIGSAW, Difficulty.EXPERT),
            new Race("3x3kdb", Preset.KILLER, Difficulty.MEDIUM),
            new Race("3x3kdi", Preset.KILLER, Difficulty.HARD),
            new Race("3x3kda", Preset.KILLER, Difficulty.EXPERT));

    private BoardBenchmarks() {}

    /** Takes the folder of the classic sets, and that of the other boards. */
    public static void main(String[] arguments) throws Exception {
        Path boards = Path.of(arguments[1]).toAbsolutePath();
        ProcessBuilder qqwing = new ProcessBuilder("qqwing", "--solve", "--count-solutions")
                .redirectInput(Path.of(arguments[0], "top1465.txt").toFile());
        solve(boards.resolve("killer-hard.tsv"), fields -> true, qqwing);
        solve(boards.resolveSibling("variants").resolve("puzzles.tsv"), fields -> fields[3].equals("play"), qqwing);
        for (Race race : RACES) {
            double theirs = PEER_PUZZLES
                    / Benchmarks.seconds(new ProcessBuilder(SOLO, "--generate", "" + PEER_PUZZLES, race.solo));
            double ours = Benchmarks.measure("variant:" + race.preset.name() + ":" + race.level.name(), boards);
            System.out.printf(
                    Locale.ROOT,
                    "%-8s %-6s %6.1f a second, Solo's %-6s %6.1f: %5.2f times as fast%n",
                    race.preset.toString(),
                    race.level.id(),
                    ours,
                    race.solo,
                    theirs,
                    ours / theirs);
        }
    }

    /** Takes turns with qqwing, since the machine's speed drifts. A first round warms up. */
    private static void solve(Path file, Predicate<String[]> wanted, ProcessBuilder qqwing)
            throws IOException, InterruptedException {
        List<Grid> grids = Files.readAllLines(file).stream()
                .map(row -> row.split("\t", -1))
                .filter(wanted)
                .map(fields -> PuzzleReader.readAll(fields[0]).puzzles().get(0).givens())
                .toList();
        secondsToSolve(grids);
        double[] seconds = new double[ROUNDS];
        double[] shares = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            seconds[round] = secondsToSolve(grids);
            shares[round] = seconds[round] / Benchmarks.seconds(qqwing);
        }
        System.out.printf(
                Locale.ROOT,
                "%d of %s in %.2f s: %.2f of qqwing's time for top1465.txt%n",
                grids.size(),
                file.getFileName(),
                WindowBenchmark.median(seconds),
                WindowBenchmark.median(shares));
    }

    private static double secondsToSolve(List<Grid> grids) {
        long start = System.nanoTime();
        if (!grids.stream().allMatch(grid -> new Solver().onlySolution(grid).isPresent())) {
            throw new IllegalStateException("a puzzle was not solved");
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
