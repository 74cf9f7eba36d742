package nonet.ui.shell;

import java.util.List;
import java.util.function.Consumer;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import nonet.engine.grid.Preset;
import nonet.game.Kind;
import nonet.text.Messages;
import nonet.text.RulesText;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Widgets;

/** The menus from which a new game is chosen. */
public final class LevelMenu {
    private LevelMenu() {}

    /** The levels of one board, each named "pick." and its id. */
    public static JPopupMenu levels(Messages text, Preset preset, Consumer<Kind> chosen) {
        JPopupMenu menu = new JPopupMenu();
        for (Kind kind : Kind.offered(preset)) {
            menu.add(item(text, Messages.key("pick", kind.level()), kind, chosen));
        }
        return menu;
    }

    /** The levels of the board in hand, with a tick at the level in hand, and below them the other boards. */
    public static JPopupMenu of(Messages text, Kind current, Consumer<Kind> chosen) {
        JPopupMenu menu = new JPopupMenu();
        Preset preset = current.nearestOffered().preset();
        for (Kind kind : Kind.offered(preset)) {
            menu.add(Popups.check(
                    Messages.key("pick", kind.level()),
                    text.of("menu.level", kind.level()),
                    kind.equals(current),
                    () -> chosen.accept(kind)));
        }
        menu.addSeparator();
        menu.add(otherBoards(text, preset, chosen));
        return menu;
    }

    /** A submenu for each of the other boards: its rule, and its levels under names such as "new.killer.easy". A board with one level is a plain item. */
    public static JMenu otherBoards(Messages text, Preset current, Consumer<Kind> chosen) {
        JMenu boards = new JMenu(text.get("menu.boards"));
        boards.setName("menu.boards");
        for (Preset preset : Preset.OFFERED) {
            List<Kind> kinds = Kind.offered(preset);
            if (preset != current && kinds.size() == 1) {
                Kind only = kinds.get(0);
                JMenuItem item = Popups.item(
                        Messages.key(Messages.key("new", preset), only.level()),
                        text.of("variant", preset),
                        () -> chosen.accept(only));
                item.setToolTipText(RulesText.sentence(text, preset));
                boards.add(item);
            } else if (preset != current) {
                JMenu levels = new JMenu(text.of("variant", preset));
                levels.setName(Messages.key("new", preset));
                levels.getAccessibleContext().setAccessibleDescription(RulesText.sentence(text, preset));
                Caption rule = new Caption("quiet", 2, RulesText.sentence(text, preset));
                JPanel heading = Widgets.panel("insets 4 24 4 12", "[300:300, grow, fill]", "");
                heading.add(rule);
                levels.add(heading);
                levels.addSeparator();
                kinds.forEach(
                        kind -> levels.add(item(text, Messages.key(levels.getName(), kind.level()), kind, chosen)));
                boards.add(levels);
            }
        }
        return boards;
    }

    private static JMenuItem item(Messages text, String name, Kind kind, Consumer<Kind> chosen) {
        return Popups.item(name, text.of("menu.level", kind.level()), () -> chosen.accept(kind));
    }
}
