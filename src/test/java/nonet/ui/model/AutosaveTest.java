package nonet.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nonet.Samples;
import nonet.engine.logic.Difficulty;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.game.Kind;
import nonet.game.Move;
import nonet.game.Origin;
import nonet.game.Source;
import nonet.storage.SavedGame;
import nonet.storage.Store;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AutosaveTest extends ModelTest {
    private Autosave autosave;

    @BeforeEach
    void listen() {
        autosave = new Autosave(session, store, () -> TODAY, false);
        autosave.begin();
        session.addListener(autosave);
    }

    @Test
    void aGameUnderWayIsNoLossAndGoesWhenItIsWon() {
        solve(blanks().get(0));
        assertThat(store.statistics().join().at(Kind.classic(Difficulty.EASY)).played())
                .isZero();
        assertThat(saved()).containsExactly(session.game().toRecord());
        blanks().forEach(this::solve);
        assertThat(store.statistics().join().at(Kind.classic(Difficulty.EASY)).won())
                .isOne();
        assertThat(saved()).isEmpty();
    }

    @Test
    void anUntouchedGameIsKeptOnlyIfThePlayerBroughtIt() {
        session.switchTo(new Game(
                new GameRecord("pasted", Samples.EXPERT, Origin.IMPORTED, null, 0, List.of(), Source.NONE), now::get));
        session.switchTo(game("third", Samples.EASY));
        assertThat(saved()).map(GameRecord::id).containsExactlyInAnyOrder("pasted", "third");
        assertThat(store.settings().join()).containsEntry("game", "third");
    }

    @Test
    void theRunningClockIsSavedEveryFifteenSeconds() {
        solve(blanks().get(0));
        for (int second = 0; second < 40; second++) {
            now.addAndGet(1000);
            autosave.tick();
        }
        assertThat(saved()).map(GameRecord::millis).containsExactly(30_000L);
    }

    @Test
    void theGameLastPlayedInEitherCopyIsTheOneToOpen() {
        solve(blanks().get(0));
        store.flush().join();
        try (Store other = new Store(folder, problem -> {})) {
            Session second = new Session(game("second", Samples.EXPERT), settings);
            Autosave secondSaver = new Autosave(second, other, () -> TODAY, true);
            secondSaver.begin();
            second.addListener(secondSaver);
            second.switchTo(game("third", Samples.EXPERT));
            other.flush().join();
            assertThat(store.settings().join()).containsEntry("game", "first");
            second.play(new Move.FillNotes());
        }
        assertThat(store.settings().join()).containsEntry("game", "third");
        solve(blanks().get(0));
        assertThat(store.settings().join()).containsEntry("game", "first");
        assertThat(saved()).map(GameRecord::id).containsExactlyInAnyOrder("first", "third");
    }

    private List<GameRecord> saved() {
        return store.unfinished().join().stream().map(SavedGame::record).toList();
    }
}
