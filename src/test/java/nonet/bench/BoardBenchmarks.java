package nonet.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import nonet.engine.grid.Variant;
import nonet.engine.logic.Difficulty;

/** Races the engine on the other boards, in the same run: against qqwing at solving, and against Solo at generating. */
public final class BoardBenchmarks {
    private static final String SOLO = "/usr/games/sgt-solo";
    private static final int PEER_PUZZLES = 100;

    /** Solo's parameters for a kind of puzzle, and our level for the same techniques. */
    private record Race(String solo, Variant variant, Difficulty level) {}

    /** Solo's basic level is singles, its intermediate adds locked candidates, and its advanced adds subsets. */
    private static final List<Race> RACES = List.of(
            new Race("3x3xdb", Variant.DIAGONAL, Difficulty.MEDIUM),
            new Race("3x3xdi", Variant.DIAGONAL, Difficulty.HARD),
            new Race("3x3xda", Variant.DIAGONAL, Difficulty.EXPERT),
            new Race("9jdb", Variant.JIGSAW, Difficulty.MEDIUM),
            new Race("9jdi", Variant.JIGSAW, Difficulty.HARD),
            new Race("9jda", Variant.JIGSAW, Difficulty.EXPERT),
            new Race("3x3kdb", Variant.KILLER, Difficulty.MEDIUM),
            new Race("3x3kdi", Variant.KILLER, Difficulty.HARD),
            new Race("3x3kda", Variant.KILLER, Difficulty.EXPERT));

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
        for (Race race : RACES) {
            double theirs = PEER_PUZZLES
                    / Benchmarks.seconds(new ProcessBuilder(SOLO, "--generate", "" + PEER_PUZZLES, race.solo));
            double ours = Benchmarks.measure("variant:" + race.variant + ":" + race.level, boards);
            System.out.printf(
                    Locale.ROOT,
                    "%-8s %-6s %6.1f a second, Solo's %-6s %6.1f: %5.2f times as fast%n",
                    race.variant.id(),
                    race.level.id(),
                    ours,
                    race.solo,
                    theirs,
                    ours / theirs);
        }
    }
}
