package nonet.ui.shell;

import java.util.function.Consumer;
import javax.swing.JPopupMenu;
import nonet.engine.logic.Difficulty;
import nonet.text.Messages;
import nonet.ui.kit.Popups;

/** The menu of levels that drops down from a button. */
public final class LevelMenu {
    private LevelMenu() {}

    /** Each item is named "pick." and its level's id. */
    public static JPopupMenu of(Messages text, Consumer<Difficulty> chosen) {
        JPopupMenu menu = new JPopupMenu();
        for (Difficulty level : Difficulty.values()) {
            menu.add(
                    Popups.item(Messages.key("pick", level), text.of("menu.level", level), () -> chosen.accept(level)));
        }
        return menu;
    }
}
