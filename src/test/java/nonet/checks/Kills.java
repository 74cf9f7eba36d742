package nonet.checks;

import java.awt.AWTException;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import nonet.Samples;
import nonet.engine.grid.Preset;
import nonet.game.Event;
import nonet.game.GameRecord;
import nonet.storage.Problem;
import nonet.storage.SavedGame;
import nonet.storage.Store;
import nonet.ui.model.Setting;

/** Kills the running game at random moments of quick play, on several boards, and checks what each next start finds. */
public final class Kills {
    private static final int KILLS = 10;
    private static final List<Preset> BOARDS =
            List.of(Preset.CLASSIC, Preset.KILLER, Preset.ARROW, Preset.MIXED, Preset.SIXTEEN_BY_SIXTEEN);

    private Kills() {}

    public static void main(String[] arguments) throws IOException, AWTException {
        Random random = new Random(1);
        Verdicts verdicts = new Verdicts();
        for (Preset board : BOARDS) {
            check(board, random, verdicts);
        }
        verdicts.exit();
    }

    private static void check(Preset board, Random random, Verdicts verdicts) throws IOException, AWTException {
        Path home = Files.createTempDirectory("nonet");
        try (Store store = new Store(home, problem -> verdicts.report(problem.toString(), false))) {
            store.save(GameRecord.fresh("killed", Samples.of(board, 0), null));
            store.saveSetting(Setting.LAST_GAME.key(), "killed");
        }
        List<Event> known = List.of();
        int good = 0;
        long worst = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            List<Long> pressed = new ArrayList<>();
            try (RunningGame game = new RunningGame(Jar.PATH, home)) {
                long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(1200 + random.nextInt(600));
                while (System.nanoTime() < end) {
                    toggleNote(game, random, 30);
                    pressed.add(System.nanoTime());
                }
                toggleNote(game, random, 8);
                pressed.add(System.nanoTime());
            }
            List<Problem> problems = new CopyOnWriteArrayList<>();
            try (Store store = new Store(home, problems::add)) {
                List<SavedGame> games = store.unfinished().join();
                List<Event> events = games.get(0).record().events();
                int saved = events.size() - known.size();
                long lostMillis = saved >= pressed.size()
                        ? 0
                        : (pressed.get(pressed.size() - 1) - pressed.get(Math.max(0, saved))) / 1_000_000;
                boolean resumed = games.size() == 1
                        && saved > 0
                        && events.subList(0, known.size()).equals(known);
                if (resumed && problems.isEmpty() && lostMillis <= 1000) {
                    good++;
                } else {
                    System.out.println("kill " + (kill + 1) + ": " + saved + " of " + pressed.size() + " moves saved, "
                            + games.size() + " unfinished games, problems " + problems);
                }
                worst = Math.max(worst, lostMillis);
                known = events;
            }
        }
        verdicts.all(
                "kills survived on " + board + " (" + known.size() + " moves; oldest lost move " + worst
                        + " ms before the last)",
                good,
                KILLS);
    }

    /**
     * Each start selects the first empty cell, and a note leaves it empty. Digits would fill the board before the last
     * kill, and a key pressed on a given is no move. A 1 would wait for a second figure on a large board.
     */
    private static void toggleNote(RunningGame game, Random random, int mostMillis) {
        game.press(random.nextInt(mostMillis), KeyEvent.VK_SHIFT, KeyEvent.VK_2 + random.nextInt(8));
    }
}
