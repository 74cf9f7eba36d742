package nonet.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import nonet.game.GameRecord;
import nonet.game.Kind;
import nonet.storage.Problem;
import nonet.storage.Store;
import nonet.ui.kit.Theme;
import nonet.ui.model.Games;
import nonet.ui.model.Preferences;
import nonet.ui.model.Settings;

/** What is read or made before the window can open: the settings, and the game to resume or a new one. */
final class Startup {
    final Store store;
    final Preferences preferences;
    final GameRecord game;

    /** Whether another copy was running already. */
    final boolean secondCopy;

    /** Whether the game is one that was left unfinished. */
    final boolean resumes;

    /** A first launch and an unfinished game open on the board, and any other start on Home. */
    final boolean opensOnBoard;

    private final List<Problem> earlyProblems = new ArrayList<>();
    private Consumer<Problem> problems = earlyProblems::add;

    /** Reads the data folder; keep this off the event thread. */
    Startup(Environment environment) {
        store = new Store(environment.dataFolder(), this::report);
        boolean newPlayer = store.isNew().join();
        preferences = new Preferences(store.settings().join(), store);
        if (newPlayer) {
            // These are stored, and not made the usual values, so that players who never chose keep what they have had.
            preferences.set(Settings.CHECKING, Settings.Checking.BY_LEVEL);
            preferences.set(Settings.FLAG_NOTES, true);
            preferences.set(Settings.SOLVER_TOOLS, false);
        }
        Kind kind = new Kind(preferences.get(Settings.LAST_PRESET), preferences.get(Settings.LAST_LEVEL));
        String lastId = preferences.get(Settings.LAST_GAME);
        Optional<GameRecord> last =
                lastId.isEmpty() ? Optional.empty() : store.claim(lastId).join().game();
        secondCopy = !store.claimFirst().join();
        resumes = last.isPresent();
        opensOnBoard = newPlayer || resumes;
        game = last.orElseGet(() -> GameRecord.fresh(
                Games.newId(environment.random()),
                kind.nearestOffered().generate(environment.random().nextLong()),
                null));
        // Later starts go by the remembered answer, and ask again once the window is up.
        if (preferences.get(Settings.SYSTEM_THEME) == Theme.SYSTEM) {
            preferences.set(Settings.SYSTEM_THEME, environment.systemTheme().get());
        }
    }

    /** Passes on the storage problems so far, and from now on each as it comes. */
    synchronized void onProblem(Consumer<Problem> listener) {
        earlyProblems.forEach(listener);
        problems = listener;
    }

    private synchronized void report(Problem problem) {
        problems.accept(problem);
    }
}
