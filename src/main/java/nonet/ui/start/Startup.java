package nonet.ui.start;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import nonet.game.GameRecord;
import nonet.game.Kind;
import nonet.storage.Problem;
import nonet.storage.Store;
import nonet.ui.desktop.Environment;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;
import nonet.ui.theme.Theme;

/** What is read or made before the window can open: the settings, and the game to resume or a new one. */
public final class Startup {
    public final Store store;
    public final Settings settings;
    /** A new game is still being made while the window is. */
    public final CompletableFuture<GameRecord> game;

    /** Whether another copy was running already. */
    public final boolean secondCopy;

    /** Whether the game is one that was left unfinished. */
    public final boolean resumes;

    /** A first launch and an unfinished game open on the board, and any other start on Home. */
    public final boolean opensOnBoard;

    private final List<Problem> earlyProblems = new ArrayList<>();
    private Consumer<Problem> problems = earlyProblems::add;

    /** Reads the data folder; keep this off the event thread. */
    public Startup(Environment environment) {
        store = new Store(environment.dataFolder(), this::report);
        boolean newPlayer = store.isNew().join();
        settings = new Settings(store.settings().join(), store);
        if (newPlayer) {
            // A new player's choices are stored, and not made the defaults, so that older players who never chose keep
            // theirs.
            settings.set(Setting.CHECKING, Setting.Checking.BY_LEVEL);
            settings.set(Setting.FLAG_NOTES, true);
            settings.set(Setting.SOLVER_TOOLS, false);
        }
        Kind kind = new Kind(settings.get(Setting.LAST_PRESET), settings.get(Setting.LAST_LEVEL));
        String lastId = settings.get(Setting.LAST_GAME);
        Optional<GameRecord> last =
                lastId.isEmpty() ? Optional.empty() : store.claim(lastId).join().game();
        secondCopy = !store.claimFirst().join();
        resumes = last.isPresent();
        opensOnBoard = newPlayer || resumes;
        game = last.map(CompletableFuture::completedFuture)
                .orElseGet(() -> deal(kind.nearestOffered(), environment.random()));
        // Later starts go by the remembered answer, and ask again once the window is up.
        if (settings.get(Setting.SYSTEM_THEME) == Theme.SYSTEM) {
            settings.set(Setting.SYSTEM_THEME, environment.systemTheme().get());
        }
    }

    /** Passes on the storage problems so far, and from now on each as it comes. */
    public synchronized void onProblem(Consumer<Problem> listener) {
        earlyProblems.forEach(listener);
        problems = listener;
    }

    private static CompletableFuture<GameRecord> deal(Kind kind, Random random) {
        String id = GameOpener.newId(random);
        long seed = random.nextLong();
        return CompletableFuture.supplyAsync(() -> GameRecord.fresh(id, kind.generate(seed), null));
    }

    private synchronized void report(Problem problem) {
        problems.accept(problem);
    }
}
