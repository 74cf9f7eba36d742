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
import nonet.game.Event;
import nonet.storage.Problem;
import nonet.storage.SavedGame;
import nonet.storage.Store;

/** Kills the running game at random moments of quick play, and checks what each next start finds. */
public final class Kills {
    private static final int KILLS = 50;

    private Kills() {}

    public static void main(String[] arguments) throws IOException, AWTException {
        Path home = Files.createTempDirectory("nonet");
        Random random = new Random(1);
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
        Verdicts verdicts = new Verdicts();
        verdicts.all(
                "kills survived (" + known.size() + " moves; oldest lost move " + worst + " ms before the last)",
                good,
                KILLS);
        verdicts.exit();
    }

    /**
     * Each start selects the first empty cell, and a note leaves it empty. Digits would fill the board before the last
     * kill, and a key pressed on a given is no move.
     */
    private static void toggleNote(RunningGame game, Random random, int mostMillis) {
        game.press(random.nextInt(mostMillis), KeyEvent.VK_SHIFT, KeyEvent.VK_1 + random.nextInt(9));
    }
}
