package nonet.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import nonet.checks.Jar;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Recipe;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;

/** The wait for a player's first new game: each puzzle is made in a JVM of its own, which has compiled nothing yet. */
public final class FirstPuzzle {
    private static final int RUNS = 20;

    private FirstPuzzle() {}

    /** Takes a pattern for the kinds to measure, such as {@code "killer .*"}, or nothing for all of them. */
    public static void main(String[] arguments) throws IOException {
        for (Preset preset : Preset.OFFERED) {
            for (Difficulty level : Recipe.levels(preset)) {
                String kind = preset.toString() + " " + level.id();
                if (arguments.length == 0 || kind.matches(arguments[0])) {
                    long[] millis = new long[RUNS];
                    for (int seed = 0; seed < RUNS; seed++) {
                        millis[seed] = measure(preset, level, seed);
                    }
                    Arrays.sort(millis);
                    System.out.printf(
                            Locale.ROOT,
                            "first puzzle, %-16s median %4d ms, 19 in 20 within %4d ms%n",
                            kind,
                            millis[RUNS / 2],
                            millis[RUNS - 2]);
                }
            }
        }
    }

    private static long measure(Preset preset, Difficulty level, int seed) throws IOException {
        String classPath = System.getProperty("java.class.path");
        Process child = Jar.java("-cp", classPath, Once.class.getName(), preset.name(), level.name(), "" + seed)
                .start();
        return Long.parseLong(new String(child.getInputStream().readAllBytes(), UTF_8).strip());
    }

    /** Makes one puzzle, and prints the milliseconds that it took. */
    public static final class Once {
        private Once() {}

        public static void main(String[] arguments) {
            long start = System.nanoTime();
            Generator.generate(
                    Preset.valueOf(arguments[0]), Difficulty.valueOf(arguments[1]), Long.parseLong(arguments[2]));
            System.out.println((System.nanoTime() - start) / 1_000_000);
        }
    }
}
