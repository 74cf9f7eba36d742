package nonet.ui.play;

import java.awt.Dimension;
import java.awt.FontMetrics;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import nonet.game.Game;
import nonet.game.GameClock;
import nonet.text.Messages;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Preferences;
import nonet.ui.model.Session;
import nonet.ui.model.Settings;

/** The level, the number of givens, the clock and its pause button. */
final class GameHeader extends JPanel {

    private final Messages text;
    private final Session session;
    private final Preferences preferences;

    private final JLabel level = Widgets.label("title", "");
    private final JLabel detail = Widgets.label("quiet", "");
    private final JLabel clock = Widgets.label("clock", "");
    private final JButton pause;

    GameHeader(Messages text, Session session, Preferences preferences) {
        super(new MigLayout("insets 0, gap 4 0", "[0:0, grow, fill][right][]"));
        this.text = text;
        this.session = session;
        this.preferences = preferences;

        pause = Widgets.iconButton(
                text, "pause", Glyph.PAUSE, () -> session.setBreak(Session.Break.PAUSED, !session.isPaused()));
        level.setName("level");
        clock.setName("clock");
        // The digits differ in width; with its left edge fixed, the clock does not wobble.
        clock.setHorizontalAlignment(SwingConstants.LEFT);

        setOpaque(false);
        add(level);
        add(clock);
        add(pause, "wrap");
        add(detail, "span");
    }

    void refresh() {
        Game game = session.game();
        level.setText(text.of("level", game.puzzle().difficulty()));
        String givens = text.plural("givens", game.puzzle().givenCount());
        detail.setText(game.daily()
                .map(date -> text.get("daily.detail", text.date(date), givens))
                .orElse(givens));
        boolean paused = session.isPaused();
        String action = text.get(paused ? "resume" : "pause");
        Widgets.setGlyph(pause, paused ? Glyph.PLAY : Glyph.PAUSE);
        pause.setToolTipText(action + " (P)");
        pause.getAccessibleContext().setAccessibleName(action);
        pause.setEnabled(!game.isWon());
        clock.setVisible(preferences.get(Settings.SHOW_CLOCK));
        showTime();
    }

    void showTime() {
        GameClock time = session.game().clock();
        long millis = time.millis();
        String shown = Messages.time(millis);
        FontMetrics metrics = clock.getFontMetrics(clock.getFont());
        int width = metrics.stringWidth("4".repeat(shown.length() - 1) + ":") + 2;
        clock.setPreferredSize(new Dimension(width, metrics.getHeight()));
        clock.setText(shown);
    }
}
