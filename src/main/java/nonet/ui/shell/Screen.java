package nonet.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import javax.swing.JPanel;
import nonet.engine.grid.CellSet;
import nonet.game.Position;
import nonet.game.Selection;
import nonet.render.Highlights;
import nonet.render.Overlay;
import nonet.render.Scene;
import nonet.text.Messages;
import nonet.ui.board.BoardPanel;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Speech;
import nonet.ui.kit.Widgets;

/** One page of the window: the board, as large as it can be, with a column of controls beside it. */
public abstract class Screen extends JPanel {
    private static final int SIDE_WIDTH = 300;
    private static final int WIDEST_SIDE = 380;
    private static final int SIDE_HEIGHT = 600;
    private static final int EDGE = 18;

    protected final Messages text;
    private final Speech speech = new Speech();
    protected final BoardPanel board;
    protected final JPanel side = Widgets.panel("wrap, gapy 8", "[0:0, grow, fill]", "");

    protected Screen(Messages text, Selection selection) {
        super(null);
        this.text = text;
        this.board = new BoardPanel(text, selection);
        add(board);
        add(side);
    }

    /** A screen that the player visits and then leaves, by its button or by Escape, for the game. */
    protected Screen(Messages text, String titleKey, Runnable back, Selection selection) {
        this(text, selection);
        setName(titleKey);
        JPanel header = Widgets.panel("", "[0:0, grow, fill][]", "");
        header.add(Widgets.label("title", text.get(titleKey)));
        header.add(Widgets.iconButton(text, "back", Glyph.CLOSE, back));
        side.add(header);
        Widgets.bind(this, "ESCAPE", back);
        selection.onChange(this::refresh);
    }

    /** A visited screen that starts with no cell selected. */
    protected Screen(Messages text, String titleKey, Runnable back) {
        this(text, titleKey, back, Selection.none());
    }

    /** Brings the screen up to date with whatever it shows. */
    public abstract void refresh();

    /** Stops any work under way: the screen is being left. */
    public void leave() {}

    /** The position that Copy and Save as take. */
    public Position position() {
        return board.scene().position();
    }

    /** Has a screen reader say the words. */
    public final void announce(String words) {
        speech.say(words);
    }

    public final void focusBoard() {
        board.requestFocusInWindow();
    }

    /** Shows a position that is only looked at; the arrow keys still move a cursor through it. */
    protected final void display(Position position, Overlay overlay) {
        Highlights cursor = Highlights.selecting(board.selection().cells(), CellSet.NONE);
        board.show(new Scene(position, cursor, overlay), true);
    }

    /** Keeps the board square and the pair centred, which a grid layout cannot do. */
    @Override
    public void doLayout() {
        int edge = UIScale.scale(EDGE);
        int room = getWidth() - 3 * edge;
        int height = getHeight() - edge * 4 / 3;
        int size = Math.max(0, Math.min(room - UIScale.scale(SIDE_WIDTH), height));
        int sideWidth = Math.min(room - size, UIScale.scale(WIDEST_SIDE));
        int total = Math.max(size, Math.min(height, UIScale.scale(SIDE_HEIGHT)));
        int margin = (int) (size * BoardPanel.MARGIN);
        int left = (getWidth() - size - edge - sideWidth - margin / 2) / 2;
        int top = edge / 3 + (height - total) / 2;
        board.setBounds(left, top, size, size);
        side.setBounds(left + size + edge, top + margin, sideWidth, total - margin);
    }
}
