package nonet.ui.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Preset;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.Gesture;
import nonet.engine.rule.RuleType;
import nonet.text.Messages;
import nonet.text.RulesText;
import nonet.ui.kit.Popups;

/** The editor's menu of boards: the presets to start from, and below them each rule by itself, to be mixed at will. */
final class RulesMenu {
    private RulesMenu() {}

    /** {@code chosen} is given a blank design. */
    static JPopupMenu of(Messages text, Design current, Consumer<Design> chosen) {
        JPopupMenu menu = new JPopupMenu();
        for (Preset preset :
                Preset.OFFERED.stream().filter(each -> !each.isMix()).toList()) {
            menu.add(Popups.item(
                    Messages.key("pick", preset), text.of("variant", preset), () -> chosen.accept(preset.blank())));
        }
        Design blank = current.blank();
        JMenu rules = new JMenu(text.get("editor.rules"));
        rules.setName("editor.rules");
        boolean jigsaw = blank.layout().jigsaw();
        rules.add(Popups.check(
                text,
                "clue.regions",
                jigsaw,
                () -> chosen.accept(
                        blank.with(jigsaw ? Layout.boxes(blank.size()) : Layout.blankJigsaw(blank.size())))));
        Map<String, JMenu> groups = new HashMap<>();
        for (RuleType type : RuleType.values()) {
            JMenu group = groups.computeIfAbsent(groupOf(type.gesture()), key -> {
                JMenu added = new JMenu(text.get(key));
                added.setName(key);
                rules.add(added);
                return added;
            });
            boolean on = blank.types().contains(type);
            Design toggled = on ? blank.keeping(clue -> clue.type() != type) : blank.with(List.of(Clue.switchOn(type)));
            JMenuItem item =
                    group.add(Popups.check(text, Messages.key("clue", type), on, () -> chosen.accept(toggled)));
            item.setToolTipText(RulesText.sentence(text, type, blank));
            item.setEnabled(on || type.rule().suits(blank.size()));
        }
        menu.addSeparator();
        menu.add(rules);
        menu.add(sizes(text, blank, chosen));
        return menu;
    }

    private static String groupOf(Gesture gesture) {
        return "editor.rules."
                + switch (gesture) {
                    case SWITCH -> "board";
                    case CELLS, CELLS_AND_SUM, TWINS -> "areas";
                    case PATH -> "lines";
                    case CELL, EDGE, CORNER -> "marks";
                    case MARGIN_LINE, MARGIN_DIAGONAL -> "margin";
                };
    }

    /** Another size keeps those of the rules that suit it. */
    private static JMenu sizes(Messages text, Design blank, Consumer<Design> chosen) {
        JMenu sizes = new JMenu(text.get("editor.size"));
        sizes.setName("editor.size");
        IntStream.rangeClosed(Layout.SMALLEST, Layout.LARGEST).forEach(size -> {
            Design resized = blank.keeping(clue -> clue.type().rule().suits(size))
                    .with(
                            blank.layout().jigsaw() || Layout.boxes(size).boxHeight() == 1
                                    ? Layout.blankJigsaw(size)
                                    : Layout.boxes(size));
            sizes.add(Popups.check(
                    "editor.size." + size, size + "×" + size, size == blank.size(), () -> chosen.accept(resized)));
        });
        return sizes;
    }
}
