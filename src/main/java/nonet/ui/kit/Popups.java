package nonet.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.EventQueue;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Supplier;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.event.PopupMenuEvent;
import javax.swing.event.PopupMenuListener;
import nonet.text.Messages;

/** Menus that drop down from a button. */
public final class Popups {
    private Popups() {}

    /** A click on the button opens the menu, which is built afresh, or closes it if it is open. */
    public static <B extends AbstractButton> B attach(B button, Supplier<JPopupMenu> menu) {
        Dropper dropper = new Dropper(button, menu);
        button.addMouseListener(dropper);
        button.addActionListener(event -> dropper.drop());
        return button;
    }

    /** An item that has the key of its text as its name. */
    public static JMenuItem item(Messages text, String key, Runnable action) {
        return item(key, text.get(key), action);
    }

    public static JMenuItem item(String name, String words, Runnable action) {
        JMenuItem item = new JMenuItem();
        item.putClientProperty("html.disable", true);
        item.setText(words);
        item.setName(name);
        item.addActionListener(event -> action.run());
        return item;
    }

    public static JMenuItem check(Messages text, String key, boolean ticked, Runnable action) {
        return check(key, text.get(key), ticked, action);
    }

    public static JMenuItem check(String name, String words, boolean ticked, Runnable action) {
        JMenuItem item = new JCheckBoxMenuItem(words, ticked);
        item.setName(name);
        item.addActionListener(event -> action.run());
        return item;
    }

    /** A button with words and an arrow, which opens the menu. */
    public static JButton button(Messages text, String key, Supplier<JPopupMenu> menu) {
        JButton button = Widgets.button(text, key, () -> {});
        Widgets.setGlyph(button, Glyph.DOWN);
        button.setHorizontalTextPosition(SwingConstants.LEADING);
        return attach(button, menu);
    }

    /** The main button, and beside it an arrow that opens its other choices. */
    public static JPanel split(JButton main, Messages text, String moreKey, Supplier<JPopupMenu> menu) {
        JButton more = Widgets.styled("primary", Widgets.squareButton(text, moreKey, Glyph.DOWN, () -> {}));
        JPanel pair = Widgets.panel("gap 2", "[0:0, grow, fill][40!, fill]", "[36!, fill]");
        pair.add(main, "wmin 0");
        pair.add(attach(more, menu));
        return pair;
    }

    /** A press anywhere closes an open menu, so the click that it begins must not open the menu again. */
    private static final class Dropper extends MouseAdapter implements PopupMenuListener {
        private final AbstractButton button;
        private final Supplier<JPopupMenu> menu;
        private long closedAt;
        private boolean closing;

        Dropper(AbstractButton button, Supplier<JPopupMenu> menu) {
            this.button = button;
            this.menu = menu;
        }

        void drop() {
            if (!closing) {
                JPopupMenu popup = menu.get();
                popup.addPopupMenuListener(this);
                popup.show(button, 0, button.getHeight() + UIScale.scale(2));
            }
        }

        @Override
        public void popupMenuCanceled(PopupMenuEvent event) {
            closedAt = EventQueue.getMostRecentEventTime();
        }

        @Override
        public void mousePressed(MouseEvent press) {
            closing = press.getWhen() == closedAt;
        }

        @Override
        public void mouseReleased(MouseEvent release) {
            SwingUtilities.invokeLater(() -> closing = false);
        }

        @Override
        public void popupMenuWillBecomeVisible(PopupMenuEvent event) {}

        @Override
        public void popupMenuWillBecomeInvisible(PopupMenuEvent event) {}
    }
}
