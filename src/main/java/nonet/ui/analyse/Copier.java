package nonet.ui.analyse;

import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.util.List;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;
import javax.swing.Timer;
import nonet.game.Hint;
import nonet.learn.Analysis;
import nonet.text.ForumText;
import nonet.text.Messages;
import nonet.ui.kit.Popups;
import nonet.ui.model.Notices;

/** Puts the steps of an analysis on the clipboard, as forums write them. */
final class Copier {
    private static final int SHOWN_MILLIS = 2500;

    private final Messages text;
    private final ForumText forum;
    private final Analysis analysis;
    private final Notices notices;
    private final Runnable done;

    /** {@code done} runs after each copy. */
    Copier(Messages text, Analysis analysis, Notices notices, Runnable done) {
        this.done = done;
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
            // The message lies over the board, and so over the step.
            Notices.Notice copied = notices.reassure(text.get("analyse.copied"));
            Timer timer = new Timer(SHOWN_MILLIS, event -> notices.withdraw(copied));
            timer.setRepeats(false);
            timer.start();
        } catch (IllegalStateException busy) {
            notices.tell(text.get("clipboard.busy"));
        }
        done.run();
    }
}
