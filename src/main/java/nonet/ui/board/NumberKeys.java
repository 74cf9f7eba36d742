package nonet.ui.board;

import java.awt.AWTEvent;
import java.awt.event.AWTEventListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.Optional;
import javax.swing.Timer;
import nonet.game.Mode;

/**
 * Makes the numbers 10 to 16 of two digit keys. On a board that has them, a 1 waits a moment for a second figure, so that it is never
 * entered, and marked as a mistake, on the way to a 12. Any other input ends the wait first.
 */
final class NumberKeys implements AWTEventListener {
    private static final int WAIT_MILLIS = 900;

    private final BoardPanel board;
    private final BoardInput.Handler handler;
    private final Timer wait = new Timer(WAIT_MILLIS, event -> enterOne());

    /** The mode in which the waiting 1 was typed. */
    private Optional<Mode> mode = Optional.empty();

    private boolean waiting;

    NumberKeys(BoardPanel board, BoardInput.Handler handler) {
        this.board = board;
        this.handler = handler;
    }

    /** A digit key, from 0 to 9, with the mode that its modifiers ask for. */
    void type(int figure, Optional<Mode> asked) {
        int size = board.scene().design().size();
        if (waiting && 10 + figure <= size) {
            setWaiting(false);
            handler.digit(10 + figure, mode);
            return;
        }
        enterOne();
        if (figure == 1 && size > 9 && !board.text().hasLetters() && !asked.equals(Optional.of(Mode.COLOUR))) {
            mode = asked;
            setWaiting(true);
        } else if (figure > 0) {
            handler.digit(figure, asked);
        } else if (asked.isEmpty()) {
            handler.zero();
        }
    }

    /** Space and Enter only say that the 1 is all. */
    @Override
    public void eventDispatched(AWTEvent event) {
        int code = event instanceof KeyEvent key && key.getID() == KeyEvent.KEY_PRESSED
                ? key.getKeyCode()
                : KeyEvent.VK_SHIFT;
        boolean partOfNumber = code == KeyEvent.VK_SHIFT
                || code == KeyEvent.VK_CONTROL
                || (code >= KeyEvent.VK_0 && code <= KeyEvent.VK_9);
        if (!partOfNumber || event.getID() == MouseEvent.MOUSE_PRESSED) {
            enterOne();
        }
        if (event instanceof KeyEvent key && (code == KeyEvent.VK_SPACE || code == KeyEvent.VK_ENTER)) {
            key.consume();
        }
    }

    private void enterOne() {
        if (waiting) {
            setWaiting(false);
            handler.digit(1, mode);
        }
    }

    private void setWaiting(boolean on) {
        waiting = on;
        board.showTyping(on);
        if (on) {
            wait.restart();
            board.getToolkit().addAWTEventListener(this, AWTEvent.KEY_EVENT_MASK | AWTEvent.MOUSE_EVENT_MASK);
        } else {
            wait.stop();
            board.getToolkit().removeAWTEventListener(this);
        }
    }
}
