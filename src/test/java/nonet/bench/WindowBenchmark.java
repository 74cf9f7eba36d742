package nonet.bench;

import java.awt.AWTException;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import nonet.checks.Jar;
import nonet.checks.RunningGame;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Generator;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.game.Move;
import nonet.game.Position;
import nonet.render.BoardGeometry;
import nonet.render.BoardPainter;
import nonet.render.Highlights;
import nonet.render.Scene;
import nonet.ui.board.BoardLook;
import nonet.ui.theme.Theme;

/** The window: its start against a bare frame, a repaint, idle work and memory. It needs Linux and a screen. */
public final class WindowBenchmark {
    private static final int STARTS = 9;
    private static final int IDLE_SECONDS = 60;

    private WindowBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Path home = Files.createTempDirectory("nonet");
        // A class-data archive takes classes only from jars.
        Path tools = home.resolve("tools.jar");
        java.util.spi.ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", tools.toString(), "-C", "target/test-classes", "nonet/bench");
        StartRace.leaveGameToResume(Jar.PATH, home);
        for (boolean shared : List.of(false, true)) {
            double bare = start(home, tools, BareFrame.class, shared);
            double game = start(home, tools, nonet.Main.class, shared);
            System.out.printf(
                    Locale.ROOT,
                    "start %s class-data archives: bare frame %.0f ms, game %.0f ms, %.2f times%n",
                    shared ? "with" : "without",
                    bare,
                    game,
                    game / bare);
        }
        System.out.printf(Locale.ROOT, "repaint of 2,000 pixels with all notes: %.1f ms%n", repaint());
        play(home);
        play(home, "-XX:+UseSerialGC", "-Xms16m");
        System.exit(0);
    }

    private static double start(Path home, Path tools, Class<?> main, boolean shared)
            throws IOException, InterruptedException {
        Path archive = home.resolve(main.getSimpleName() + ".jsa");
        double[] millis = new double[STARTS];
        // The first run, which is not counted, makes the archive.
        for (int run = -1; run < STARTS; run++) {
            String option = !shared
                    ? "-Xshare:auto"
                    : (run < 0 ? "-XX:ArchiveClassesAtExit=" : "-XX:SharedArchiveFile=") + archive;
            millis[Math.max(0, run)] =
                    FirstPaint.time(home, main, option, "-Xlog:disable", "-cp", Jar.PATH + File.pathSeparator + tools);
        }
        return median(millis);
    }

    /** Into an image, in software: the slowest way that a board is ever drawn. */
    private static double repaint() {
        Theme.prepare();
        Theme.LIGHT.install(1);
        BoardPainter painter = BoardLook.painter();
        Position position =
                new Move.FillNotes().applyTo(Position.start(Generator.classic(1).givens()));
        Cell cell = Cell.of(40);
        Scene scene = Scene.of(position)
                .with(Highlights.selecting(CellSet.of(cell), CellSet.NONE)
                        .withPeers(Rules.CLASSIC.peers(cell))
                        .withDigit(5));
        Graphics2D g = new BufferedImage(2000, 2000, BufferedImage.TYPE_INT_RGB).createGraphics();
        double[] millis = new double[200];
        for (int frame = 0; frame < millis.length; frame++) {
            long begun = System.nanoTime();
            painter.paint(g, BoardGeometry.fit(Preset.CLASSIC.blank(), 0, 0, 2000), scene);
            millis[frame] = (System.nanoTime() - begun) / 1e6;
        }
        return median(millis);
    }

    private static void play(Path home, String... options) throws IOException, AWTException {
        try (RunningGame game = new RunningGame(Jar.PATH, home, options)) {
            // An expert game from the menu; each later one is at the same level, with notes, a hint and a move.
            for (int key : new int[] {
                KeyEvent.VK_F10,
                KeyEvent.VK_DOWN,
                KeyEvent.VK_RIGHT,
                KeyEvent.VK_DOWN,
                KeyEvent.VK_DOWN,
                KeyEvent.VK_DOWN,
                KeyEvent.VK_ENTER
            }) {
                game.press(100, key);
            }
            for (int count = 0; count < 100; count++) {
                game.press(60, KeyEvent.VK_CONTROL, KeyEvent.VK_N);
                for (int key :
                        new int[] {KeyEvent.VK_F, KeyEvent.VK_H, KeyEvent.VK_H, KeyEvent.VK_H, KeyEvent.VK_ENTER}) {
                    game.press(25, key);
                }
            }
            // By thread, since the JIT compiler goes on working in bursts after the play has stopped.
            Map<String, Long> played = cpuByThread(game.process());
            game.press(IDLE_SECONDS * 1000);
            Map<String, Long> idle = usedBetween(played, cpuByThread(game.process()));
            String resident = Files.readAllLines(
                            Path.of("/proc", "" + game.process().pid(), "status"))
                    .stream()
                    .filter(line -> line.startsWith("VmRSS"))
                    .findFirst()
                    .orElseThrow()
                    .replaceAll("\\D", "");
            System.out.printf(
                    "after 100 games %s: %d MB resident; %d ms of CPU in %d idle seconds, by thread %s%n",
                    List.of(options),
                    Long.parseLong(resident) / 1024,
                    idle.values().stream().mapToLong(Long::longValue).sum(),
                    IDLE_SECONDS,
                    idle);
        }
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    /** The milliseconds that the threads of each name have run. */
    private static Map<String, Long> cpuByThread(ProcessHandle process) throws IOException {
        Map<String, Long> millis = new TreeMap<>();
        try (Stream<Path> threads = Files.list(Path.of("/proc", "" + process.pid(), "task"))) {
            for (Path thread : threads.toList()) {
                long nanos = Long.parseLong(
                        Files.readString(thread.resolve("schedstat")).split(" ", -1)[0]);
                millis.merge(Files.readString(thread.resolve("comm")).strip(), nanos / 1_000_000, Long::sum);
            }
        }
        return millis;
    }

    private static Map<String, Long> usedBetween(Map<String, Long> before, Map<String, Long> after) {
        Map<String, Long> used = new TreeMap<>(after);
        used.replaceAll((name, millis) -> millis - before.getOrDefault(name, 0L));
        used.values().removeIf(millis -> millis <= 0);
        return used;
    }
}
