package nonet.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.game.Game;
import nonet.game.Position;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SessionTest extends ModelTest {
    private final List<String> heard = new ArrayList<>();

    @BeforeEach
    void listen() {
        session.addListener(new Session.Listener() {
            @Override
            public void switched(Game old) {
                heard.add("switched from " + old.id() + " to " + session.game().id());
            }

            @Override
            public void moved(Position before) {
                heard.add("moved from " + before.grid().filled().size());
            }

            @Override
            public void recorded() {
                heard.add("recorded");
            }

            @Override
            public void viewChanged() {
                heard.add("view");
            }
        });
    }

    @Test
    void itSaysWhatHappenedOnceAndNothingWhenNothingDid() {
        int givens = Samples.EASY.givenCount();
        session.undo();
        solve(blanks().get(0));
        session.noteHint();
        session.undo();
        session.selection().select(Cell.of(80));
        session.switchTo(game("second", Samples.EXPERT));
        assertThat(heard)
                .containsExactly(
                        "moved from " + givens,
                        "recorded",
                        "moved from " + (givens + 1),
                        "view",
                        "switched from first to second");
    }

    @Test
    void aPausedGameTakesNoMove() {
        solve(blanks().get(0));
        heard.clear();
        session.setBreak(Session.Break.PAUSED, true);
        solve(blanks().get(0));
        session.undo();
        assertThat(heard).isEmpty();
    }
}
