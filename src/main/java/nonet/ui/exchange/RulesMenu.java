package nonet.ui.exchange;

import java.util.List;
import java.util.function.Consumer;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Preset;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.text.Messages;
import nonet.ui.kit.Popups;

/** The editor's menu of boards: the presets to start from, and below them each rule by itself, to be mixed at will. */
final class RulesMenu {
    private RulesMenu() {}

    /** {@code chosen} is given a blank design. */
    static JPopupMenu of(Messages text, Design current, Consumer<Design> chosen) {
        JPopupMenu menu = new JPopupMenu();
        for (Preset preset : Preset.OFFERED) {
            menu.add(Popups.item(
                    Messages.key("pick", preset), text.of("variant", preset), () -> chosen.accept(preset.blank())));
        }
        Design blank = current.blank();
        JMenu rules = new JMenu(text.get("editor.rules"));
        rules.setName("editor.rules");
        boolean jigsaw = blank.layout().jigsaw();
        rules.add(check(
                text,
                "clue.regions",
                jigsaw,
                () -> chosen.accept(
                        blank.with(jigsaw ? Layout.boxes(blank.size()) : Layout.blankJigsaw(blank.size())))));
        for (RuleType type : RuleType.values()) {
            boolean on = blank.types().contains(type);
            Design toggled = on ? blank.keeping(clue -> clue.type() != type) : blank.with(List.of(Clue.switchOn(type)));
            JMenuItem item = rules.add(check(text, Messages.key("clue", type), on, () -> chosen.accept(toggled)));
            item.setToolTipText(text.of("clue.rule", type));
            item.setEnabled(on || type.rule().suits(blank.size()));
        }
        menu.addSeparator();
        menu.add(rules);
        return menu;
    }

    private static JMenuItem check(Messages text, String key, boolean on, Runnable toggle) {
        JMenuItem item = new JCheckBoxMenuItem(text.get(key), on);
        item.setName(key);
        item.addActionListener(event -> toggle.run());
        return item;
    }
}
