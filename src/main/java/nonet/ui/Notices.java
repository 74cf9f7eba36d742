package nonet.ui;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import nonet.text.Messages;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Prose;
import nonet.ui.kit.Widgets;
import org.jspecify.annotations.Nullable;

/** Messages above the board; none blocks play. A warning stays until it is closed, and others until the player moves on. */
final class Notices extends JPanel {
    private static final int MOST = 3;

    private final Map<String, JComponent> shown = new LinkedHashMap<>();

    private final Set<String> warnings = new HashSet<>();

    Notices() {
        setLayout(new BoxLayout(this, BoxLayout.PAGE_AXIS));
    }

    /** Shows the message, unless it is showing already, with a button for what can be done about it. */
    void show(Messages text, String message, @Nullable JButton action) {
        if (shown.containsKey(message)) {
            return;
        }
        if (shown.size() == MOST) {
            dismiss(Collections.min(shown.keySet(), Comparator.comparing(warnings::contains)));
        }
        JPanel row = Widgets.styled("notice", new JPanel(new MigLayout("insets 6 16 6 10, fillx")));
        JTextArea words = Widgets.named(text, "notice", Prose.wrapping());
        words.setText(message);
        words.getAccessibleContext().setAccessibleDescription(message);
        row.add(words, "pushx, growx, wmin 0");
        if (action != null) {
            action.addActionListener(event -> dismiss(message));
            row.add(action);
        }
        JButton close = Widgets.iconButton(text, "notice.close", Glyph.CLOSE, () -> dismiss(message));
        row.add(close);
        shown.put(message, row);
        add(row);
        revalidate();
    }

    void warn(Messages text, String message) {
        show(text, message, null);
        warnings.add(message);
    }

    /** Closes all but the warnings. */
    void clear() {
        List.copyOf(shown.keySet()).stream()
                .filter(message -> !warnings.contains(message))
                .forEach(this::dismiss);
    }

    void dismissWarnings() {
        List.copyOf(warnings).forEach(this::dismiss);
    }

    private void dismiss(String message) {
        JComponent row = shown.remove(message);
        warnings.remove(message);
        if (row != null) {
            remove(row);
            revalidate();
        }
    }
}
