package nonet.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import nonet.text.Messages;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Speech;
import nonet.ui.kit.Widgets;

/** One page of the window. It shows a model and sends it the player's input. */
public abstract class Screen extends JPanel {

    /** The commands of the Edit menu whose meaning is up to the screen that shows. */
    public enum Edit {
        UNDO,
        REDO,
        ERASE,
        SELECT_ALL;

        /** An answer for {@link Screen#edit}. */
        public static Optional<Runnable> when(boolean possible, Runnable action) {
            return possible ? Optional.of(action) : Optional.empty();
        }
    }

    private static final int NOTICE_WIDTH = 460;
    private static final int NOTICE_GAP = 24;

    protected final Messages text;
    private final Speech speech = new Speech();
    private LookAndFeel look = UIManager.getLookAndFeel();

    protected Screen(Messages text) {
        super(null);
        this.text = text;
    }

    /** Brings the screen up to date with whatever it shows. */
    public abstract void refresh();

    /** Gives the focus to whatever the keys should reach first. */
    public abstract void takeFocus();

    /** What the command would do here just now; empty if it is to be disabled. */
    public Optional<Runnable> edit(Edit edit) {
        return Optional.empty();
    }

    /** Stops any work under way: the screen is being left. */
    public void leave() {}

    /** Where a message may lie over the screen. It is as wide as this area, and grows from its bottom upwards. */
    public Rectangle noticeArea() {
        return noticeAreaIn(new Rectangle(getSize()));
    }

    /** A screen that was out of the window may have missed a change of theme. */
    public final void catchUpWithTheme() {
        if (!UIManager.getLookAndFeel().equals(look)) {
            look = UIManager.getLookAndFeel();
            SwingUtilities.updateComponentTreeUI(this);
        }
    }

    /** Has a screen reader say the words. */
    public final void announce(String words) {
        speech.say(words);
    }

    /** The heading of a page that the player visits: a title, and a button that goes back, as Escape does. */
    protected final JPanel heading(String titleKey, Runnable back) {
        setName(titleKey);
        Widgets.bind(this, "ESCAPE", back);
        JPanel heading = Widgets.panel("gap 12", "[38!, fill][0:0, grow, fill]", "[34!, fill]");
        heading.add(Widgets.squareButton(text, "back", Glyph.PREVIOUS, back));
        heading.add(new Caption("title", text.get(titleKey)));
        return heading;
    }

    static Rectangle noticeAreaIn(Rectangle area) {
        int gap = UIScale.scale(NOTICE_GAP);
        int width = Math.min(UIScale.scale(NOTICE_WIDTH), area.width - 2 * gap);
        return new Rectangle(area.x + (area.width - width) / 2, area.y + gap, width, area.height - 2 * gap);
    }
}
