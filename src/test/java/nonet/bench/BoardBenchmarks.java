package nonet.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.solve.Solver;
import nonet.format.PuzzleReader;

/** Races the engine on the other boards, in the same run: against qqwing at solving, and against Solo at generating. */
public final class BoardBenchmarks {
    private static final String SOLO = "/usr/games/sgt-solo";
    private static final int PEER_PUZZLES = 100;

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
        double qqwing = Benchmarks.fastest(new ProcessBuilder("qqwing", "--solve", "--count-solutions")
                .redirectInput(Path.of(arguments[0], "top1465.txt").toFile()));
        double killers = 1 / Benchmarks.measure("whole:killer-hard", boards);
        System.out.printf(
                Locale.ROOT,
                "killer-hard.tsv %.2f s, qqwing on top1465.txt %.2f s: %.2f of its time%n",
                killers,
                qqwing,
                killers / qqwing);
        double variants = solveVariants(boards.resolveSibling("variants").resolve("puzzles.tsv"));
        System.out.printf(
                Locale.ROOT,
                "the playable rows of puzzles.tsv %.2f s: %.2f of qqwing's time%n",
                variants,
                variants / qqwing);
        for (Race race : RACES) {
            double theirs = PEER_PUZZLES
                    / Benchmarks.seconds(new ProcessBuilder(SOLO, "--generate", "" + PEER_PUZZLES, race.solo));
            double ours = Benchmarks.measure("variant:" + race.preset + ":" + race.level, boards);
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

    /** The seconds of the quickest of three rounds, each with its rules compiled afresh and uniqueness proved. */
    private static double solveVariants(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file).stream()
                .map(row -> row.split("\t", -1))
                .filter(fields -> fields[3].equals("play"))
                .map(fields -> PuzzleReader.readAll(fields[0]).packed().get(0).givens())
                .toList();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 3; round++) {
            long start = System.nanoTime();
            if (!lines.stream()
                    .allMatch(
                            line -> new Solver().onlySolution(Grid.parse(line)).isPresent())) {
                throw new IllegalStateException("a puzzle was not solved");
            }
            least = Math.min(least, System.nanoTime() - start);
        }
        return least / 1e9;
    }
}
