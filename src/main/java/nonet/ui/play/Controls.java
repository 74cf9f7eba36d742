package nonet.ui.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import nonet.game.Game;
import nonet.game.Mode;
import nonet.text.Messages;
import nonet.ui.board.BoardLook;
import nonet.ui.board.Keypad;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Segments;
import nonet.ui.kit.Widgets;
import nonet.ui.model.HintFlow;
import nonet.ui.model.Marker;
import nonet.ui.model.PlayInput;
import nonet.ui.model.Session;

/** The modes, the keypad and the row of tools. Their places depend on the window's size and on nothing else. */
final class Controls extends JPanel {
    /** In a side column lower than this the keypad has one row, and in one narrower the tools have smaller words. */
    private static final Dimension ROOMY = new Dimension(364, 580);

    private static final List<Mode> MODES = List.of(Mode.DIGIT, Mode.NOTE, Mode.CORNER, Mode.COLOUR);
    private static final List<String> NOTES_KEYS = List.of("tool.notes", "tool.notes.clear");
    private static final List<String> HINT_KEYS = List.of("tool.hint", "tool.hint.more", "tool.hint.apply");

    private final Messages text;
    private final Session session;
    private final HintFlow hints;
    private final Segments<Mode> modes;
    private final Keypad keypad;
    private final List<JButton> tools = new ArrayList<>();
    private final JButton undo;
    private final JButton redo;
    private final JButton notes;
    private final JButton hint;

    Controls(Messages text, Session session, HintFlow hints, PlayInput input) {
        super(null);
        this.text = text;
        this.session = session;
        this.hints = hints;
        this.modes = new Segments<>(text, MODES, mode -> Messages.key("mode", mode), session.pen()::setMode);
        this.keypad = new Keypad(text, input::keyClicked);
        keypad.onRightClick(input::keyRightClicked);
        setOpaque(false);
        add(modes);
        add(keypad);
        undo = addTool("tool.undo", Glyph.UNDO, session::undo);
        redo = addTool("tool.redo", Glyph.REDO, session::redo);
        addTool("tool.erase", Glyph.ERASE, session.pen()::erase);
        notes = addTool("tool.notes", Glyph.NOTES, session.pen()::toggleAllNotes);
        hint = addTool("tool.hint", Glyph.HINT, () -> HintCard.proceed(hints));
    }

    /** The height that the controls take in a side column of this height. Larger text takes its room from the card, and so do the two rows of keys that a board above 9×9 needs. */
    static int heightIn(int sideHeight, int boardSize) {
        boolean large = BoardLook.style().large();
        int spare = sideHeight - UIScale.scale(ROOMY.height);
        if (spare >= UIScale.scale(large ? -75 : 0)) {
            return UIScale.scale(242) + Math.max(0, Math.min(spare / 4, UIScale.scale(70)));
        }
        return UIScale.scale(large ? 190 : boardSize > 9 ? 160 : 136);
    }

    void refresh(int highlightedDigit) {
        Game game = session.game();
        boolean playable = session.isPlayable();
        modes.showOnly(session.pen().modes());
        modes.select(session.pen().mode());
        Widgets.reword(notes, text, NOTES_KEYS.get(session.pen().hasAllNotes() ? 1 : 0));
        Marker marker = session.marker();
        int down = !marker.picksCandidates() ? highlightedDigit : marker.drawsLinks() ? 0 : marker.colour();
        keypad.setChips(marker.picksCandidates());
        keypad.show(session.achieved().grid(), session.pen().mode(), down, playable);
        tools.forEach(tool -> tool.setEnabled(playable));
        undo.setEnabled(playable && game.canUndo());
        redo.setEnabled(playable && game.canRedo());
        Widgets.reword(
                hint,
                text,
                HINT_KEYS.get(hints.stages().isMade() ? 0 : hints.stages().isComplete() ? 2 : hints.isOpen() ? 1 : 0));
    }

    @Override
    public void doLayout() {
        int gap = UIScale.scale(8);
        int modesHeight = UIScale.scale(34);
        int toolsHeight = UIScale.scale(46);
        int keypadHeight = getHeight() - modesHeight - toolsHeight - 2 * gap;
        modes.setBounds(0, 0, getWidth(), modesHeight);
        keypad.setMostRows(keypadHeight < UIScale.scale(70) ? 1 : keypadHeight < UIScale.scale(125) ? 2 : 3);
        keypad.setBounds(0, modesHeight + gap, getWidth(), keypadHeight);
        layOutTools(getHeight() - toolsHeight, toolsHeight);
    }

    /** The tools are equally wide if their words allow it. Otherwise each gets what it needs, and a share of the rest. */
    private void layOutTools(int top, int height) {
        boolean roomy = getWidth() >= UIScale.scale(ROOMY.width);
        tools.forEach(tool -> Widgets.styled(roomy ? "tool" : "smallTool", tool));
        int gap = UIScale.scale(roomy ? 6 : 3);
        int room = getWidth() - gap * (tools.size() - 1);
        int[] needs = tools.stream().mapToInt(this::widestWords).toArray();
        if (Arrays.stream(needs).allMatch(need -> need + UIScale.scale(6) <= room / tools.size())) {
            Arrays.fill(needs, 0);
        }
        double share = (room - Arrays.stream(needs).sum()) / (double) tools.size();
        double left = 0;
        for (int index = 0; index < tools.size(); index++) {
            double right = left + needs[index] + share;
            tools.get(index).setBounds((int) left, top, (int) Math.round(right) - (int) left, height);
            left = right + gap;
        }
    }

    private int widestWords(JButton tool) {
        FontMetrics metrics = tool.getFontMetrics(tool.getFont());
        List<String> keys = tool.equals(hint) ? HINT_KEYS : tool.equals(notes) ? NOTES_KEYS : List.of(tool.getName());
        return keys.stream()
                .mapToInt(key -> metrics.stringWidth(text.get(key)))
                .max()
                .orElse(0);
    }

    private JButton addTool(String key, Glyph glyph, Runnable action) {
        JButton button = Widgets.button(text, key, action);
        Widgets.setGlyph(button, glyph);
        button.setHorizontalTextPosition(SwingConstants.CENTER);
        button.setVerticalTextPosition(SwingConstants.BOTTOM);
        tools.add(button);
        add(button);
        return button;
    }
}
