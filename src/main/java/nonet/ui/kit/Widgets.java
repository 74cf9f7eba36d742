package nonet.ui.kit;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.EventQueue;
import java.awt.event.ActionEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import javax.swing.ScrollPaneConstants;
import net.miginfocom.swing.MigLayout;
import nonet.text.Messages;

/** The small components that every screen is built from. A component that is made from a text's key has that key as its name. */
public final class Widgets {
    private Widgets() {}

    /** Gives the component one of the {@code [style]} classes of the theme. */
    public static <C extends JComponent> C styled(String style, C component) {
        component.putClientProperty(FlatClientProperties.STYLE_CLASS, style);
        return component;
    }

    /** Names the component, for tests and for screen readers. */
    public static <C extends JComponent> C named(Messages text, String key, C component) {
        component.setName(key);
        component.getAccessibleContext().setAccessibleName(text.get(key));
        return component;
    }

    /** A label whose text is never taken for HTML. */
    public static JLabel label(String style, String words) {
        JLabel label = new JLabel();
        label.putClientProperty("html.disable", true);
        label.setText(words);
        return style.isEmpty() ? label : styled(style, label);
    }

    /** A button that Tab reaches but a click does not focus, so that keys keep going to the board. Its tooltip has the key "tip." and its own. */
    public static JButton button(Messages text, String key, Runnable action) {
        return wire(text, key, new JButton(), action);
    }

    public static JCheckBox checkBox(Messages text, String key, Runnable action) {
        JCheckBox box = styled("small", new JCheckBox());
        box.setOpaque(false);
        return wire(text, key, box, action);
    }

    /** A button that shows as down when its owner selects it. The arrows stay with the board. */
    public static JToggleButton toggle(Messages text, String key, Runnable action) {
        JToggleButton button = wire(text, key, new JToggleButton(), action);
        for (String arrow : List.of("UP", "DOWN", "LEFT", "RIGHT")) {
            button.getInputMap().put(KeyStroke.getKeyStroke(arrow), "none");
        }
        return button;
    }

    public static JButton link(Messages text, String key, Runnable action) {
        return styled("link", button(text, key, action));
    }

    /** Gives the button other words, and the tooltip that goes with them. */
    public static void reword(AbstractButton button, Messages text, String key, Object... arguments) {
        button.setText(text.get(key, arguments));
        button.setToolTipText(text.has("tip." + key) ? text.get("tip." + key) : null);
    }

    /** Whether the action in hand comes from a click that follows another at once, as in a double click. */
    public static boolean isRepeatedClick() {
        return EventQueue.getCurrentEvent() instanceof MouseEvent click && click.getClickCount() > 1;
    }

    /** A thin bar that fills from 0 to 100. */
    public static JProgressBar bar(Messages text, String key) {
        return named(text, key, new JProgressBar(0, 100));
    }

    private static <B extends AbstractButton> B wire(Messages text, String key, B button, Runnable action) {
        reword(button, text, key);
        return wire(key, button, action);
    }

    private static <B extends AbstractButton> B wire(String name, B button, Runnable action) {
        button.setName(name);
        button.setRequestFocusEnabled(false);
        button.addActionListener(event -> action.run());
        return button;
    }

    /** A button whose words are set later, with {@link #reword}. */
    public static JButton blankButton(String name, Runnable action) {
        return wire(name, new JButton(), action);
    }

    public static JButton primary(Messages text, String key, Runnable action) {
        return styled("primary", button(text, key, action));
    }

    /** A button with a border and only an icon; its text is its tooltip. */
    public static JButton squareButton(Messages text, String key, Glyph glyph, Runnable action) {
        JButton button = named(text, key, button(text, key, action));
        button.setText(null);
        button.setToolTipText(text.get(key));
        setGlyph(button, glyph);
        return button;
    }

    /** A button with an icon and no border. */
    public static JButton iconButton(Messages text, String key, Glyph glyph, Runnable action) {
        JButton button = squareButton(text, key, glyph, action);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    public static void setGlyph(AbstractButton button, Glyph glyph) {
        button.setIcon(glyph);
        button.setDisabledIcon(glyph);
    }

    /** A see-through panel with a MigLayout that has no insets, and no room for hidden components. */
    public static JPanel panel(String layout, String columns, String rows) {
        JPanel panel = new JPanel(
                new MigLayout("insets 0, hidemode 3" + (layout.isEmpty() ? "" : ", ") + layout, columns, rows));
        panel.setOpaque(false);
        return panel;
    }

    /** Makes the panel a card: one column of components on a rounded sheet. */
    public static <P extends JPanel> P card(P panel) {
        panel.setLayout(new MigLayout("insets 14 16 14 16, wrap, hidemode 3, gapy 8", "[0:0, grow, fill]"));
        return styled("card", panel);
    }

    /** Makes the pane a see-through one that scrolls the content up and down. */
    public static JScrollPane scrolling(JScrollPane pane, JComponent content) {
        pane.setViewportView(content);
        pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setOpaque(false);
        pane.getViewport().setOpaque(false);
        pane.getVerticalScrollBar().setOpaque(false);
        return pane;
    }

    /** Components side by side, all of one width. */
    public static JPanel row(JComponent... parts) {
        JPanel row = panel("gap 8, fill", "", "");
        for (JComponent part : parts) {
            row.add(part, "sgx, grow, pushx, w 0:0");
        }
        return row;
    }

    /** A title that takes what room there is, and something small at the far end. */
    public static JPanel header(JComponent title, JComponent end) {
        JPanel header = panel("", "[0:0, grow, fill][]", "");
        header.add(title);
        header.add(end);
        return header;
    }

    /** Lets Ctrl+V through to the window, from a table, list or text that has nothing to paste into. */
    public static <C extends JComponent> C readOnly(C component) {
        for (int condition : new int[] {JComponent.WHEN_FOCUSED, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT}) {
            component.getInputMap(condition).put(KeyStroke.getKeyStroke("ctrl V"), "none");
        }
        return component;
    }

    /** Binds a key, written as for {@link KeyStroke#getKeyStroke(String)}, while the focus is in the component. */
    public static void bind(JComponent component, String key, Runnable action) {
        bindWhile(component, key, () -> true, action);
    }

    /** While the condition does not hold, the key goes on to the component's ancestors and the menus. */
    public static void bindWhile(JComponent component, String key, BooleanSupplier condition, Runnable action) {
        component.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(KeyStroke.getKeyStroke(key), key);
        component.getActionMap().put(key, new AbstractAction() {
            @Override
            public boolean accept(Object sender) {
                return condition.getAsBoolean();
            }

            @Override
            public void actionPerformed(ActionEvent event) {
                action.run();
            }
        });
    }
}
