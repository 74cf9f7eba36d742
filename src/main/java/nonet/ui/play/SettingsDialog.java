package nonet.ui.play;

import java.util.List;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.SwingUtilities;
import nonet.text.Messages;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Forms;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Preferences;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;

/** How much help the game gives, and how it looks. A change takes effect at once. */
public final class SettingsDialog {
    private final Messages text;
    private final Preferences preferences;

    public SettingsDialog(Messages text, Preferences preferences) {
        this.text = text;
        this.preferences = preferences;
    }

    /** {@code reopen} shows the dialog again, after a change of language. */
    public void show(Dialogs dialogs, Runnable reopen) {
        JPanel left = Widgets.panel("wrap, gapy 4", "", "");
        heading(left, "settings.checking");
        ButtonGroup group = new ButtonGroup();
        for (Settings.Checking checking : Settings.Checking.values()) {
            JRadioButton button =
                    new JRadioButton(text.of("settings", checking), checking == preferences.get(Settings.CHECKING));
            button.addActionListener(event -> preferences.set(Settings.CHECKING, checking));
            button.setName(Messages.key("settings", checking));
            group.add(button);
            left.add(button);
        }
        flags(left, Settings.FLAG_NOTES, Settings.MISTAKE_LIMIT);
        heading(left, "settings.help");
        flags(left, Settings.SOLVER_TOOLS, Settings.CLEAR_NOTES, Settings.AUTO_NOTES, Settings.AUTO_FINISH);
        heading(left, "settings.clock");
        flags(left, Settings.SHOW_CLOCK, Settings.STOP_UNFOCUSED);

        JPanel right = Widgets.panel("wrap, gapy 4", "[fill]", "");
        heading(right, "settings.look");
        JPanel choices = Widgets.panel("wrap 2", "[]12[grow, fill]", "");
        Forms.field(choices, text, "settings.theme", choice(Settings.THEME, () -> {}));
        Forms.field(choices, text, "settings.language", choice(Settings.LANGUAGE, () -> {
            Dialogs.close(right);
            SwingUtilities.invokeLater(reopen);
        }));
        right.add(choices, "gapbottom 6");
        flags(
                right,
                Settings.LARGE,
                Settings.SOUNDS,
                Settings.MOTION,
                Settings.HIGHLIGHT_PEERS,
                Settings.HIGHLIGHT_DIGITS,
                Settings.TEXTURES,
                Settings.LETTERS);

        JPanel page = Widgets.panel("", "[]24[]", "[top]");
        page.add(left);
        page.add(right);
        dialogs.show("settings", page);
    }

    private <E extends Enum<E>> JComboBox<E> choice(Setting<E> setting, Runnable changed) {
        E current = preferences.get(setting);
        JComboBox<E> box = Forms.choice(
                List.of(current.getDeclaringClass().getEnumConstants()), value -> text.of(setting.key(), value));
        box.setSelectedItem(current);
        // A new theme replaces the box's own listeners, so it waits until they have finished.
        box.addActionListener(event -> SwingUtilities.invokeLater(() -> {
            if (Forms.chosen(box) != preferences.get(setting)) {
                preferences.set(setting, Forms.chosen(box));
                changed.run();
            }
        }));
        return box;
    }

    @SafeVarargs
    private void flags(JPanel column, Setting<Boolean>... flags) {
        for (Setting<Boolean> flag : flags) {
            String key = "settings." + flag.key();
            JCheckBox box = new JCheckBox(null, null, preferences.get(flag));
            Widgets.reword(box, text, key);
            box.addActionListener(event -> preferences.set(flag, box.isSelected()));
            box.setName(key);
            column.add(box);
        }
    }

    private void heading(JPanel column, String key) {
        column.add(Widgets.label("strong", text.get(key)), column.getComponentCount() == 0 ? "" : "gaptop 14");
    }
}
