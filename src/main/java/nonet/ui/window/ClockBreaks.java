package nonet.ui.window;

import java.awt.AWTEvent;
import java.awt.event.AWTEventListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.SwingUtilities;
import nonet.ui.kit.Dialogs;
import nonet.ui.model.Session;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;

/**
 * Stops the game's clock while the player cannot be playing: the window is minimised, behind a dialog or locked away, or
 * has opened on a saved game and not been touched.
 */
public final class ClockBreaks extends WindowAdapter implements Dialogs.Listener, AWTEventListener {
    public static final long INPUT = AWTEvent.KEY_EVENT_MASK | AWTEvent.MOUSE_EVENT_MASK;
    private final Session session;
    private final Settings settings;
    private int dialogs;

    public ClockBreaks(Session session, Settings settings) {
        this.session = session;
        this.settings = settings;
    }

    @Override
    public void windowIconified(WindowEvent event) {
        session.setBreak(Session.Break.MINIMISED, true);
    }

    @Override
    public void windowDeiconified(WindowEvent event) {
        session.setBreak(Session.Break.MINIMISED, false);
    }

    @Override
    public void windowDeactivated(WindowEvent event) {
        session.setBreak(Session.Break.UNFOCUSED, settings.get(Setting.STOP_UNFOCUSED));
    }

    @Override
    public void windowActivated(WindowEvent event) {
        session.setBreak(Session.Break.UNFOCUSED, false);
    }

    @Override
    public void eventDispatched(AWTEvent event) {
        if (event.getID() == KeyEvent.KEY_PRESSED || event.getID() == MouseEvent.MOUSE_PRESSED) {
            session.setBreak(Session.Break.NOT_BACK_YET, false);
        }
    }

    /** This may be called on any thread. */
    public void setLocked(boolean locked) {
        SwingUtilities.invokeLater(() -> session.setBreak(Session.Break.LOCKED, locked));
    }

    @Override
    public void dialogOpened() {
        session.setBreak(Session.Break.DIALOG, ++dialogs > 0);
    }

    @Override
    public void dialogClosed() {
        session.setBreak(Session.Break.DIALOG, --dialogs > 0);
    }
}
