package nonet.ui.window;

import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import nonet.text.Messages;

/** Builds one menu. Items keep themselves enabled and ticked through the checks that they hand to a shared list. */
public final class MenuBuilder {
    private final Messages text;
    private final List<Runnable> updates;
    private final JMenu menu;
    private JMenuItem last;

    /** An ampersand in the menu's title stands before its mnemonic. */
    public MenuBuilder(Messages text, List<Runnable> updates, String key) {
        this.text = text;
        this.updates = updates;
        String title = text.get(key);
        menu = new JMenu(title.replace("&", ""));
        menu.setName(key);
        last = menu;
        int mnemonic = title.indexOf('&');
        if (mnemonic >= 0) {
            menu.setMnemonic(KeyEvent.getExtendedKeyCodeForChar(title.charAt(mnemonic + 1)));
            menu.setDisplayedMnemonicIndex(mnemonic);
        }
    }

    public JMenu menu() {
        return menu;
    }

    public MenuBuilder item(String key, Runnable action) {
        return add(new JMenuItem(text.get(key)), key, action);
    }

    public MenuBuilder check(String key, BooleanSupplier ticked, Runnable action) {
        JMenuItem item = new JCheckBoxMenuItem(text.get(key));
        updates.add(() -> item.setSelected(ticked.getAsBoolean()));
        return add(item, key, () -> {
            action.run();
            item.setSelected(ticked.getAsBoolean());
        });
    }

    public MenuBuilder submenu(String key, Consumer<MenuBuilder> fill) {
        MenuBuilder inner = new MenuBuilder(text, updates, key);
        fill.accept(inner);
        last = menu.add(inner.menu);
        return this;
    }

    public MenuBuilder separator() {
        menu.addSeparator();
        return this;
    }

    /** The shortcut of the item added last. */
    public MenuBuilder key(String stroke) {
        last.setAccelerator(KeyStroke.getKeyStroke(stroke));
        return this;
    }

    /** When the item added last is enabled. */
    public MenuBuilder when(BooleanSupplier enabled) {
        JMenuItem item = last;
        updates.add(() -> item.setEnabled(enabled.getAsBoolean()));
        return this;
    }

    /** When the item added last is in the menu. Its shortcut works even while it is not. */
    public MenuBuilder shownIf(BooleanSupplier shown) {
        JMenuItem item = last;
        updates.add(() -> item.setVisible(shown.getAsBoolean()));
        if (item.getAccelerator() != null) {
            menu.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(item.getAccelerator(), item);
            menu.getActionMap().put(item, new AbstractAction() {
                @Override
                public boolean isEnabled() {
                    return item.isEnabled() && !item.isVisible();
                }

                @Override
                public void actionPerformed(ActionEvent event) {
                    item.doClick(0);
                }
            });
        }
        return this;
    }

    /** Leaves the item added last to its shortcut: the screen has a button for it. */
    public MenuBuilder keyOnly() {
        return shownIf(() -> false);
    }

    private MenuBuilder add(JMenuItem item, String key, Runnable action) {
        item.setName(key);
        item.addActionListener(event -> action.run());
        // Swing holds a shortcut's item down for 68 ms, so a held Ctrl+Z would run on after its release.
        item.getActionMap().put("doClick", new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                MenuSelectionManager.defaultManager().clearSelectedPath();
                item.doClick(0);
            }
        });
        last = menu.add(item);
        return this;
    }
}
