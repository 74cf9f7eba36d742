package nonet.ui.model;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.generate.Puzzle;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.storage.Store;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A session on the easy puzzle, with a data folder and a clock of the test's own, and no window. */
abstract class ModelTest {
    static final LocalDate TODAY = LocalDate.of(2026, 12, 25);

    final AtomicLong now = new AtomicLong();

    @TempDir
    Path folder;

    Store store;
    Settings settings;
    Session session;

    @BeforeEach
    void openSession() {
        store = new Store(folder, problem -> {});
        settings = new Settings(Map.of(), store);
        session = new Session(game("first", Samples.EASY), settings);
    }

    @AfterEach
    void closeStore() {
        store.close();
    }

    Game game(String id, Puzzle puzzle) {
        return new Game(GameRecord.fresh(id, puzzle, null), now::get);
    }

    List<Cell> blanks() {
        return session.game().position().grid().cellsWith(0).toList();
    }

    void solve(Cell cell) {
        session.play(Samples.enter(cell, session.game().puzzle().solution().get(cell)));
    }
}
