package nonet.ui.dialog;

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
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;

/** How much help the game gives, and how it looks. A change takes effect at once. */
public final class SettingsDialog {
    private final Messages text;
    private final Settings settings;

    public SettingsDialog(Messages text, Settings settings) {
        this.text = text;
        this.settings = settings;
    }

    /** {@code reopen} shows the dialog again, after a change of language. */
    public void show(Dialogs dialogs, Runnable reopen) {
        JPanel left = Widgets.panel("wrap, gapy 4", "", "");
        heading(left, "settings.checking");
        ButtonGroup group = new ButtonGroup();
        for (Setting.Checking checking : Setting.Checking.values()) {
            JRadioButton button =
                    new JRadioButton(text.of("settings", checking), checking == settings.get(Setting.CHECKING));
            button.addActionListener(event -> settings.set(Setting.CHECKING, checking));
            button.setName(Messages.key("settings", checking));
            group.add(button);
            left.add(button);
        }
        flags(left, Setting.FLAG_NOTES, Setting.MISTAKE_LIMIT);
        heading(left, "settings.help");
        flags(left, Setting.SOLVER_TOOLS, Setting.CLEAR_NOTES, Setting.AUTO_NOTES, Setting.AUTO_FINISH);
        heading(left, "settings.clock");
        flags(left, Setting.SHOW_CLOCK, Setting.STOP_UNFOCUSED);

        JPanel right = Widgets.panel("wrap, gapy 4", "[fill]", "");
        heading(right, "settings.look");
        JPanel choices = Widgets.panel("wrap 2", "[]12[grow, fill]", "");
        Forms.field(choices, text, "settings.theme", choice(Setting.THEME, () -> {}));
        Forms.field(choices, text, "settings.language", choice(Setting.LANGUAGE, () -> {
            Dialogs.close(right);
            SwingUtilities.invokeLater(reopen);
        }));
        right.add(choices, "gapbottom 6");
        flags(
                right,
                Setting.LARGE,
                Setting.SOUNDS,
                Setting.MOTION,
                Setting.HIGHLIGHT_PEERS,
                Setting.HIGHLIGHT_DIGITS,
                Setting.TEXTURES,
                Setting.LETTERS);

        JPanel page = Widgets.panel("", "[]24[]", "[top]");
        page.add(left);
        page.add(right);
        dialogs.show("settings", page);
    }

    private <E extends Enum<E>> JComboBox<E> choice(Setting<E> setting, Runnable changed) {
        E current = settings.get(setting);
        JComboBox<E> box = Forms.choice(
                List.of(current.getDeclaringClass().getEnumConstants()), value -> text.of(setting.key(), value));
        box.setSelectedItem(current);
        // A new theme replaces the box's own listeners, so it waits until they have finished.
        box.addActionListener(event -> SwingUtilities.invokeLater(() -> {
            if (Forms.chosen(box) != settings.get(setting)) {
                settings.set(setting, Forms.chosen(box));
                changed.run();
            }
        }));
        return box;
    }

    @SafeVarargs
    private void flags(JPanel column, Setting<Boolean>... flags) {
        for (Setting<Boolean> flag : flags) {
            String key = "settings." + flag.key();
            JCheckBox box = new JCheckBox(null, null, settings.get(flag));
            Widgets.reword(box, text, key);
            box.addActionListener(event -> settings.set(flag, box.isSelected()));
            box.setName(key);
            column.add(box);
        }
    }

    private void heading(JPanel column, String key) {
        column.add(Widgets.label("strong", text.get(key)), column.getComponentCount() == 0 ? "" : "gaptop 14");
    }
}
