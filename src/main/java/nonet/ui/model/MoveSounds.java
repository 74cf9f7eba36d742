package nonet.ui.model;

import java.util.function.Consumer;
import nonet.engine.grid.Grid;
import nonet.game.Position;

/** Gives an entry its sound. None tells the player more than the board does. */
public final class MoveSounds implements Session.Listener {
    private final Session session;
    private final Settings settings;
    private final Consumer<Sound> speaker;

    public MoveSounds(Session session, Settings settings, Consumer<Sound> speaker) {
        this.session = session;
        this.settings = settings;
        this.speaker = speaker;
    }

    @Override
    public void moved(Position before) {
        if (!settings.get(Setting.SOUNDS)) {
            return;
        }
        Grid after = session.game().position().grid();
        if (session.game().isWon()) {
            speaker.accept(Sound.WIN);
        } else if (session.completedSince(before).isPresent()) {
            speaker.accept(Sound.HOUSE);
        } else if (!after.filled()
                .filter(cell -> after.get(cell) != before.digit(cell))
                .isEmpty()) {
            speaker.accept(Sound.DIGIT);
        }
    }
}
