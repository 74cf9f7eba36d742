package nonet.ui.analyse;

import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.util.List;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;
import nonet.game.Hint;
import nonet.learn.Analysis;
import nonet.text.ForumText;
import nonet.text.Messages;
import nonet.ui.kit.Popups;
import nonet.ui.model.Notices;

/** Puts the steps of an analysis on the clipboard, as forums write them. */
final class Copier {
    private final Messages text;
    private final ForumText forum;
    private final Analysis analysis;
    private final Notices notices;

    Copier(Messages text, Analysis analysis, Notices notices) {
        this.text = text;
        this.forum = new ForumText(text);
        this.analysis = analysis;
        this.notices = notices;
    }

    JPopupMenu menu() {
        JPopupMenu menu = new JPopupMenu();
        menu.add(Popups.item(text, "analyse.copy.grid", this::stepWithGrid))
                .setAccelerator(KeyStroke.getKeyStroke("ctrl shift C"));
        menu.add(Popups.item(
                text,
                "analyse.copy.line",
                () -> analysis.chosen().map(forum::line).ifPresent(this::copy)));
        menu.add(Popups.item(text, Messages.key("analyse.copy", analysis.view()), this::wholeList));
        return menu;
    }

    void stepWithGrid() {
        analysis.chosen().map(forum::withGrid).ifPresent(this::copy);
    }

    private void wholeList() {
        List<Hint.Deduction> steps = analysis.listed();
        if (!steps.isEmpty()) {
            copy(forum.numbered(steps, analysis.isComplete()));
        }
    }

    private void copy(String words) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(words), null);
            notices.reassure(text.get("analyse.copied"));
        } catch (IllegalStateException busy) {
            notices.tell(text.get("clipboard.busy"));
        }
    }
}
