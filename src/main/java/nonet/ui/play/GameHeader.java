package nonet.ui.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;
import nonet.engine.grid.Preset;
import nonet.game.Game;
import nonet.render.BoardPainter;
import nonet.text.Messages;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Session;

/** The way Home, the level with its menu of new games, and the clock with its pause button. */
final class GameHeader extends JPanel {
    private static final int ROOMY = 364;

    private final Messages text;
    private final Session session;
    private final JButton home;
    private final JButton level;
    private final JLabel clock = new ClockLabel();
    private final JButton pause;
    private boolean dailyWaiting;

    GameHeader(Messages text, Session session, Runnable goHome, Supplier<JPopupMenu> levels) {
        super(new MigLayout("insets 0, gap 0", "[38!, fill]8[0:0, grow, left][82!, fill]4[28!, fill]", "[34!, fill]"));
        this.text = text;
        this.session = session;
        home = Widgets.squareButton(text, "home", Glyph.HOME, goHome);
        level = Widgets.styled("level", Popups.button(text, "level", levels));
        pause = Widgets.iconButton(text, "pause", Glyph.PAUSE, session::togglePause);
        // The dot lies over the Home button. A see-through button has this panel paint whenever it does.
        home.setOpaque(false);
        setOpaque(false);
        add(home);
        add(level, "wmin 0, wmax 100%-160");
        add(clock);
        add(pause);
    }

    void refresh(boolean showClock, boolean isDailyWaiting) {
        Game game = session.game();
        level.setText(text.kind(game.kind()));
        dailyWaiting = isDailyWaiting;
        describe(home, text.get(dailyWaiting ? "home.daily-waiting" : "home"));
        Widgets.setGlyph(pause, session.isPaused() ? Glyph.PLAY : Glyph.PAUSE);
        describe(pause, text.get(session.isPaused() ? "resume" : "pause") + " (P)");
        pause.setEnabled(!game.isWon());
        clock.setVisible(showClock);
        showTime();
        repaint();
    }

    /** A board's name makes the level's words twice as long, so in a narrow header they are smaller. */
    @Override
    public void doLayout() {
        boolean fits = session.game().kind().preset() == Preset.CLASSIC || getWidth() >= UIScale.scale(ROOMY);
        Widgets.styled(fits ? "level" : "longLevel", level);
        super.doLayout();
    }

    void showTime() {
        clock.setText(Messages.time(session.game().millis()));
    }

    @Override
    protected void paintChildren(Graphics graphics) {
        super.paintChildren(graphics);
        if (dailyWaiting) {
            Graphics2D g = BoardPainter.smooth(graphics);
            float size = UIScale.scale(9f);
            g.setColor(UIManager.getColor("Board.entry"));
            g.fill(new Ellipse2D.Float(
                    home.getX() + home.getWidth() - size * 1.3f, home.getY() + size * 0.3f, size, size));
            g.dispose();
        }
    }

    private static void describe(JButton button, String words) {
        button.setToolTipText(words);
        button.getAccessibleContext().setAccessibleName(words);
    }
}
