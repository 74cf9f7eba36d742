package nonet.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseEvent;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import javax.swing.border.AbstractBorder;
import javax.swing.text.JTextComponent;
import nonet.text.Messages;

/** Plain text that wraps, and scrolls if it must. Tab reaches it, so that a screen reader can go through it. */
public final class Prose extends JScrollPane {
    /** Set on a text that was reached with Tab, and so shows that it has the focus. */
    private static final String TABBED_TO = "nonet.tabbedTo";

    private final JTextArea area = wrapping();

    public Prose(Messages text, String key) {
        Widgets.scrolling(this, Widgets.named(text, key, area));
        setMinimumSize(new Dimension());
        setPreferredSize(new Dimension(0, UIScale.scale(40)));
    }

    /** The text area alone, for a place that grows with its text. */
    public static JTextArea wrapping() {
        JTextArea area = new JTextArea() {
            /** A text area takes the focus on a click even when told not to, and the keys would stop reaching the board. */
            @Override
            protected void processMouseEvent(MouseEvent event) {}
        };
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        return forReading(area);
    }

    static <T extends JTextComponent> T forReading(T area) {
        area.setEditable(false);
        Widgets.readOnly(area);
        area.setOpaque(false);
        area.setBorder(new AbstractBorder() {
            @Override
            public void paintBorder(Component text, Graphics g, int x, int y, int width, int height) {
                if (text.hasFocus() && Boolean.TRUE.equals(area.getClientProperty(TABBED_TO))) {
                    g.setColor(UIManager.getColor("Board.entry"));
                    g.drawRect(x, y, width - 1, height - 1);
                }
            }
        });
        area.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                area.putClientProperty(TABBED_TO, event.getCause().name().startsWith("TRAVERSAL"));
                area.repaint();
            }

            @Override
            public void focusLost(FocusEvent event) {
                area.repaint();
            }
        });
        area.setCursor(Cursor.getDefaultCursor());
        area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        return area;
    }

    public Prose small() {
        Widgets.styled("small", area);
        return this;
    }

    /** Shows the paragraphs, from their top. */
    public void show(String... paragraphs) {
        String joined = Stream.of(paragraphs).filter(each -> !each.isEmpty()).collect(Collectors.joining("\n\n"));
        if (!joined.equals(area.getText())) {
            area.setText(joined);
            area.setCaretPosition(0);
        }
    }

    /** For a text that has the focus from the start, and would look like a field to type in. */
    void hideCaret() {
        area.setCaretColor(new Color(0, true));
    }

    public String words() {
        return area.getText();
    }
}
