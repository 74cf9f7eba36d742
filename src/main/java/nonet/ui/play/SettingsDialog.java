package nonet.ui.play;

import java.util.List;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import nonet.text.Messages;
import nonet.ui.kit.Dialogs;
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

    public void show(Dialogs dialogs) {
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
        section(left, "settings.help", List.of(Settings.CLEAR_NOTES, Settings.AUTO_NOTES, Settings.AUTO_FINISH));
        JPanel right = Widgets.panel("wrap, gapy 4", "", "");
        section(
                right,
                "settings.look",
                List.of(
                        Settings.HIGHLIGHT_PEERS,
                        Settings.HIGHLIGHT_DIGITS,
                        Settings.LARGE,
                        Settings.MOTION,
                        Settings.TEXTURES));
        section(right, "settings.clock", List.of(Settings.SHOW_CLOCK, Settings.STOP_UNFOCUSED));
        JPanel page = Widgets.panel("", "[]24[]", "[top]");
        page.add(left);
        page.add(right);
        dialogs.show("settings", page);
    }

    private void section(JPanel column, String headingKey, List<Setting<Boolean>> flags) {
        heading(column, headingKey);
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
