package nonet.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import nonet.engine.cell.CellSet;
import nonet.engine.rule.Design;
import nonet.game.Position;
import nonet.game.Selection;
import nonet.game.Source;
import nonet.render.Highlights;
import nonet.render.Overlay;
import nonet.render.Scene;
import nonet.text.Messages;
import nonet.ui.board.BoardPanel;
import nonet.ui.kit.Widgets;

/** A page with the board, as large as it can be, and a column of controls beside it or, in a narrow window, under it. */
public abstract class BoardScreen extends Screen {
    private static final int NARROWEST_SIDE = 324;
    private static final int WIDEST_SIDE = 400;
    private static final int SIDE_HEIGHT = 610;
    private static final int TALLEST_STRIP = 340;
    private static final int STRIP_WITH_CARD = 250;
    private static final String COLUMN = "[0:0, grow, fill]";

    protected final BoardPanel board;
    protected final JPanel side = Widgets.panel("wrap, gapy 8", COLUMN, "");
    private final Runnable selectionListener = this::refresh;
    private int highlighted;
    private int stripHeight;
    private Runnable rearrange = () -> {};
    private boolean stacked;

    protected BoardScreen(Messages text, Selection selection) {
        super(text);
        this.board = new BoardPanel(text, selection);
        add(board);
        add(side);
    }

    /** A screen that the player visits and then leaves. */
    protected BoardScreen(Messages text, String titleKey, Runnable back, Selection selection) {
        this(text, selection);
        side.add(heading(titleKey, back));
        selection.addListener(selectionListener);
    }

    /** A visited screen that starts with no cell selected. */
    protected BoardScreen(Messages text, String titleKey, Runnable back) {
        this(text, titleKey, back, Selection.none());
    }

    /** The position that Copy and Save as take. There is none while a board's regions or cages are unfinished. */
    public Optional<Position> position() {
        return Optional.of(board.scene().position());
    }

    /** What the puzzle that shows is called. */
    public Source source() {
        return Source.NONE;
    }

    public Design design() {
        return board.scene().design();
    }

    /** The selection may outlast the screen. */
    @Override
    public void leave() {
        board.selection().removeListener(selectionListener);
    }

    /** The digit that the player has asked to see wherever it stands or is noted, or 0. */
    public int highlightedDigit() {
        return highlighted;
    }

    /** Highlights the digit or, if it is highlighted already, none. */
    public void highlight(int digit) {
        highlighted = digit == highlighted ? 0 : digit;
        refresh();
    }

    @Override
    public void takeFocus() {
        board.requestFocusInWindow();
    }

    @Override
    public Rectangle noticeArea() {
        int margin = (int) (board.getWidth() * BoardPanel.MARGIN);
        return noticeAreaIn(
                new Rectangle(board.getX() + margin, board.getY(), board.getWidth() - margin, board.getHeight()));
    }

    /** Keeps the board square and the pair centred, which a grid layout cannot do. */
    @Override
    public void doLayout() {
        int edge = UIScale.scale(getWidth() < UIScale.scale(900) ? 14 : 22);
        int room = getWidth() - 2 * edge;
        int height = getHeight() - edge;
        // The board's own margin, for its row and column numbers, is the edge to its left and above it.
        int size = Math.max(0, Math.min(room - UIScale.scale(NARROWEST_SIDE), height));
        int gap = UIScale.scale(8);
        int sizeAbove = Math.min(getWidth(), getHeight() - UIScale.scale(stripHeight)) - 2 * gap;
        if (stacked != (stripHeight > 0 && sizeAbove > size)) {
            stacked = !stacked;
            rearrange.run();
        }
        if (stacked) {
            int strip = Math.min(getHeight() - sizeAbove - 2 * gap, UIScale.scale(TALLEST_STRIP));
            place(
                    new Rectangle(
                            (int) (getWidth() - sizeAbove * (1 + BoardPanel.MARGIN)) / 2, 0, sizeAbove, sizeAbove),
                    new Rectangle(gap, sizeAbove + gap, getWidth() - 2 * gap, strip));
            return;
        }
        int margin = (int) (size * BoardPanel.MARGIN);
        int sideWidth = Math.min(room - size, UIScale.scale(WIDEST_SIDE));
        int total = Math.max(size, Math.min(height, UIScale.scale(SIDE_HEIGHT) + margin));
        int left = (room - size - sideWidth) / 2;
        int top = (height - total) / 2;
        place(
                new Rectangle(left, top, size, size),
                new Rectangle(left + size + edge, top + margin, sideWidth, total - margin));
    }

    /** Lets the controls lie under the board, in a strip at least this high, whenever that leaves the board larger. */
    protected final void allowStrip(int height) {
        stripHeight = height;
    }

    /** Ends the column with a card. In a strip under the board, the card takes the right half. */
    protected final void addCard(JComponent card) {
        String inColumn = "pushy, growy, hmin 0";
        side.add(card, inColumn);
        allowStrip(STRIP_WITH_CARD);
        rearrange = () -> {
            MigLayout layout = (MigLayout) side.getLayout();
            layout.setColumnConstraints(stacked ? "[48%!, fill]" : COLUMN);
            layout.setComponentConstraints(card, stacked ? "pos 49% 0 100% 100%" : inColumn);
        };
    }

    protected final boolean isStacked() {
        return stacked;
    }

    /** Puts the board and the column in their places. A screen with more to show may share the room out otherwise. */
    protected void place(Rectangle square, Rectangle column) {
        board.setBounds(square);
        side.setBounds(column);
    }

    /** Shows the scene with the highlighted digit, and with row and column numbers if a text beside it names cells. */
    protected final void display(Scene scene, boolean labelled) {
        board.show(highlighted == 0 ? scene : scene.with(scene.highlights().withDigit(highlighted)), labelled);
    }

    /** Shows a position that is only looked at; the arrow keys still move a cursor through it. */
    protected final void display(Position position, Overlay overlay) {
        display(new Scene(position, Highlights.selecting(board.selection().cells(), CellSet.NONE), overlay), true);
    }
}
