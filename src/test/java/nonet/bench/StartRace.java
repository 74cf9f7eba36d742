package nonet.bench;

import java.awt.event.KeyEvent;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import nonet.Main;
import nonet.checks.Jar;
import nonet.checks.RunningGame;

/** From launch to a painted board, against an earlier release. Only we have a year of games stored. It needs a screen. */
public final class StartRace {
    private static final int STARTS = 21;

    private StartRace() {}

    /** Takes the release's jar. */
    public static void main(String[] arguments) throws Exception {
        List<String> jars = List.of(arguments[0], Jar.PATH);
        List<Path> homes = List.of(Files.createTempDirectory("nonet"), Files.createTempDirectory("nonet"));
        HistoryBenchmark.fill(homes.get(1), 3 * 365, 365);
        double[][] millis = new double[2][STARTS];
        for (int which = 0; which < 2; which++) {
            // A move leaves a game to resume. Ctrl+N leads to the board from wherever the program opens.
            try (RunningGame game = new RunningGame(jars.get(which), homes.get(which))) {
                game.press(2000);
                game.press(1000, KeyEvent.VK_CONTROL, KeyEvent.VK_N);
                game.press(2000, KeyEvent.VK_F);
            }
        }
        for (int start = 0; start < STARTS; start++) {
            for (int which = 0; which < 2; which++) {
                millis[which][start] = FirstPaint.time(
                        homes.get(which),
                        Main.class,
                        "-cp",
                        jars.get(which) + File.pathSeparator + "target/test-classes");
            }
        }
        double old = WindowBenchmark.median(millis[0]);
        double ours = WindowBenchmark.median(millis[1]);
        System.out.printf(
                Locale.ROOT,
                "start with a year of games %.0f ms, the release %.0f ms: %.2f of its time%n",
                ours,
                old,
                ours / old);
        System.exit(0);
    }
}
