package nonet.ui.play;

import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import nonet.game.Game;
import nonet.game.Mode;
import nonet.text.Messages;
import nonet.ui.board.Keypad;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Segments;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Session;

/** What a player with only a mouse needs: the modes, the keypad, and undo, redo, erase and hint. */
final class Controls extends JPanel {
    private final Session session;
    private final Segments<Mode> modes;
    private final Keypad keypad;
    private final JButton undo;
    private final JButton redo;
    private final JButton erase;
    private final JButton hint;

    Controls(Messages text, Session session, IntConsumer digitPressed, Runnable hintPressed) {
        super(new MigLayout("insets 2 0 0 0, wrap, gapy 8", "[0:0, grow, fill]"));
        this.session = session;
        this.keypad = new Keypad(text, digitPressed);
        this.undo = tool(text, "undo", Glyph.UNDO, session::undo);
        this.redo = tool(text, "redo", Glyph.REDO, session::redo);
        this.erase = tool(text, "erase", Glyph.ERASE, session::erase);
        this.hint = tool(text, "hint", Glyph.HINT, hintPressed);
        this.modes = new Segments<>(text, List.of(Mode.values()), mode -> Messages.key("mode", mode), session::setMode);
        setOpaque(false);
        add(modes);
        add(keypad);
        JPanel tools = Widgets.panel("gap 8, fillx", "", "");
        // Equal widths where the words allow it; Russian needs more room for one of them.
        List.of(undo, redo, erase, hint).forEach(tool -> tools.add(tool, "growx, pushx, wmin pref, w 50"));
        add(tools);
    }

    void setCompact(boolean compact) {
        keypad.setCompact(compact);
    }

    void refresh() {
        Game game = session.game();
        boolean playable = session.isPlayable();
        setVisible(!game.isWon());
        modes.select(session.mode());
        keypad.show(game.position().grid(), session.mode(), session.pickedDigit(), playable);
        undo.setEnabled(playable && game.canUndo());
        redo.setEnabled(playable && game.canRedo());
        erase.setEnabled(playable);
        hint.setEnabled(playable);
    }

    private static JButton tool(Messages text, String name, Glyph glyph, Runnable action) {
        JButton button = Widgets.styled("tool", Widgets.button(text, "tool." + name, action));
        Widgets.setGlyph(button, glyph);
        button.setHorizontalTextPosition(SwingConstants.CENTER);
        button.setVerticalTextPosition(SwingConstants.BOTTOM);
        button.setToolTipText(text.get("tip." + name));
        return button;
    }
}
