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
import nonet.ui.model.Settings.Checking;

/** How much help the game gives. A change takes effect at once. */
public final class SettingsDialog {
    private SettingsDialog() {}

    public static void open(Messages text, Dialogs dialogs, Preferences preferences) {
        JPanel page = Widgets.panel("wrap", "[340::]", "");
        page.add(Widgets.label("heading", text.get("settings.checking")));
        ButtonGroup group = new ButtonGroup();
        for (Checking checking : Checking.values()) {
            JRadioButton button =
                    new JRadioButton(text.of("settings", checking), checking == preferences.get(Settings.CHECKING));
            button.addActionListener(event -> preferences.set(Settings.CHECKING, checking));
            button.setName(Messages.key("settings", checking));
            group.add(button);
            page.add(button);
        }
        page.add(Widgets.label("heading", text.get("settings.help")), "gaptop 12");
        for (Setting<Boolean> flag : List.of(
                Settings.HIGHLIGHT_PEERS,
                Settings.HIGHLIGHT_DIGITS,
                Settings.CLEAR_NOTES,
                Settings.SHOW_CLOCK,
                Settings.STOP_UNFOCUSED)) {
            JCheckBox box = new JCheckBox(text.get("settings." + flag.key()), preferences.get(flag));
            box.addActionListener(event -> preferences.set(flag, box.isSelected()));
            box.setName("settings." + flag.key());
            page.add(box);
        }
        dialogs.show("settings", page);
    }
}
