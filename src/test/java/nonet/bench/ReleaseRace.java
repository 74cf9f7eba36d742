package nonet.bench;

import java.nio.file.Path;
import java.util.Locale;
import nonet.checks.Jar;

/** Races the classic engine against that of an earlier release, turn and turn about. */
public final class ReleaseRace {
    private static final int ROUNDS = 2;

    private ReleaseRace() {}

    /** Takes the folder of the puzzle sets, the release's jar, and perhaps a pattern for the jobs to run. */
    public static void main(String[] arguments) throws Exception {
        Path sets = Path.of(arguments[0]).toAbsolutePath();
        for (String job : Benchmarks.JOBS) {
            if (job.matches(arguments.length > 2 ? arguments[2] : "(?!givens:1).*")) {
                double old = 0;
                double ours = 0;
                for (int round = 0; round < ROUNDS; round++) {
                    // Classes on the boot path are found before those on the class path.
                    old = Math.max(
                            old,
                            Benchmarks.measure(
                                    job,
                                    sets,
                                    "-Xbootclasspath/a:" + Path.of(arguments[1]).toAbsolutePath()));
                    ours = Math.max(ours, Benchmarks.measure(job, sets, "-Xbootclasspath/a:" + Jar.PATH));
                }
                System.out.printf(
                        Locale.ROOT,
                        "%-18s %9.1f a second, the release %9.1f: %.2f times%n",
                        job,
                        ours,
                        old,
                        ours / old);
            }
        }
    }
}
