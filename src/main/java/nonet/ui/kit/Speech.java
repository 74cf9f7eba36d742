package nonet.ui.kit;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.SwingUtilities;

/**
 * Has a screen reader say something. Swing has no live regions, but readers speak a change in the description of
 * whatever has the focus.
 */
public final class Speech {
    /** A component whose focus, for a screen reader, lies on one of its parts. */
    public interface Target {
        void describeFocus(String words);
    }

    private final List<String> waiting = new ArrayList<>();
    private String last = "";

    /** What is said in answer to one event is joined, since a reader fetches only the latest description. */
    public void say(String words) {
        if (waiting.isEmpty()) {
            // A page that is being opened speaks before it asks for the focus, so this waits one turn more.
            SwingUtilities.invokeLater(() -> SwingUtilities.invokeLater(this::speak));
        }
        if (!waiting.contains(words)) {
            waiting.add(words);
        }
    }

    private void speak() {
        String words = String.join("\n", waiting);
        waiting.clear();
        // A screen reader speaks only changes, so repeated words get a space added.
        last = words.equals(last) ? words + " " : words;
        Component focus = KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner();
        if (focus instanceof Target target) {
            target.describeFocus(last);
        } else if (focus != null && focus.getAccessibleContext() != null) {
            describeWhileFocused(focus, last);
        }
    }

    private static void describeWhileFocused(Component focus, String words) {
        focus.getAccessibleContext().setAccessibleDescription(words);
        focus.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                focus.removeFocusListener(this);
                focus.getAccessibleContext().setAccessibleDescription(null);
            }
        });
    }
}
