package nonet.bench;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nonet.checks.Jar;

/**
 * Races the engine against that of the last release. Each has a class loader of its own in one process, and they take turns at the same
 * puzzles, so that a busy machine slows both alike.
 */
public final class ReleaseRace {
    private static final List<String> KILLERS =
            List.of("whole:../boards/killer-intermediate", "whole:../boards/killer-hard");
    private static final long TURN_NANOS = 100_000_000;
    private static final long WARM_UP_NANOS = 3_000_000_000L;
    private static final int LOADS = 3;

    private static final int TURNS = 7;

    private ReleaseRace() {}

    /** Takes the folder of the puzzle sets, the release's jar, and perhaps a pattern for the jobs to run. */
    public static void main(String[] arguments) throws Exception {
        System.setProperty(EngineBenchmark.SETS, arguments[0]);
        for (String job :
                Stream.concat(Benchmarks.JOBS.stream(), KILLERS.stream()).toList()) {
            if (job.matches(arguments.length > 2 ? arguments[2] : "(?!givens:1).*")) {
                System.out.printf(
                        Locale.ROOT, "%-36s %.2f of the release's time%n", job, race(job, Path.of(arguments[1])));
            }
        }
    }

    /** The compiler treats the same code differently each time that it is loaded, by up to a tenth, so this is the median of several loads. */
    private static double race(String job, Path release) throws ReflectiveOperationException, IOException {
        double[] ratios = new double[LOADS];
        for (int index = 0; index < LOADS; index++) {
            ratios[index] = race(load(job, release), load(job, Path.of(Jar.PATH)));
        }
        Arrays.sort(ratios);
        return ratios[LOADS / 2];
    }

    /** The median, over the turns, of our time against the release's. */
    private static double race(Supplier<?> release, Supplier<?> ours) {
        double[] ratios = new double[TURNS];
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            Objects.requireNonNull(release.get());
            Objects.requireNonNull(ours.get());
        }
        for (int turn = 0; turn < TURNS; turn++) {
            long start = System.nanoTime();
            int count = 0;
            for (; System.nanoTime() - start < TURN_NANOS; count++) {
                Objects.requireNonNull(release.get());
            }
            long middle = System.nanoTime();
            for (; count > 0; count--) {
                Objects.requireNonNull(ours.get());
            }
            ratios[turn] = (System.nanoTime() - middle) / (double) (middle - start);
        }
        Arrays.sort(ratios);
        return ratios[TURNS / 2];
    }

    /** The job of {@link EngineBenchmark} on the engine of this jar. */
    private static Supplier<?> load(String job, Path jar) throws ReflectiveOperationException, IOException {
        URL[] classes = {
            jar.toUri().toURL(),
            EngineBenchmark.class.getProtectionDomain().getCodeSource().getLocation()
        };
        Class<?> benchmark = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())
                .loadClass(EngineBenchmark.class.getName());
        return (Supplier<?>) benchmark.getMethod("of", String.class).invoke(null, job);
    }
}
