package nonet.ui.board;

import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.rule.Spot;
import nonet.game.Mode;
import nonet.game.Selection;
import nonet.ui.kit.Widgets;

/** Mouse and keys, turned into changes of the selection and requests to write. */
public final class BoardInput extends MouseAdapter {
    /** What a screen does with the player's input. */
    public interface Handler {
        /** A digit key, with the mode that its modifiers ask for, if they ask for one. */
        void digit(int digit, Optional<Mode> mode);

        void erase();

        /** The key 0, by itself. */
        default void zero() {
            erase();
        }

        /** A press on a cell, near one of its notes, after the selection has followed it. */
        default void pressed(Candidate place, boolean secondary) {}

        /** The second press of a double click, which comes in place of {@link #pressed}. */
        default void doubleClicked(Cell cell) {}

        /** Whether a drag adds to the selection, or only takes the cursor along. */
        default boolean dragSelects() {
            return true;
        }

        /** The end of a drag that has selected several cells. */
        default void dragged() {}

        /** The end of a plain click, or of a drag that has stayed in one cell. It may be in the margin, with nothing selected. */
        default void clicked(Spot at) {}
    }

    private static final int STRIDE = 8;

    private final BoardPanel board;
    private final Selection selection;
    private final Handler handler;
    private final NumberKeys numbers;
    private boolean removing;
    private boolean dragging;
    private Point pressedAt = new Point();
    private Point last = new Point();

    private BoardInput(BoardPanel board, Handler handler) {
        this.board = board;
        this.selection = board.selection();
        this.handler = handler;
        this.numbers = new NumberKeys(board, handler);
    }

    /** Makes the board playable. The keys work while the focus is anywhere in {@code scope}. */
    public static void install(JComponent scope, BoardPanel board, Handler handler) {
        BoardInput input = new BoardInput(board, handler);
        board.addMouseListener(input);
        board.addMouseMotionListener(input);
        for (int digit = 0; digit <= 9; digit++) {
            input.bindDigit(scope, "", digit, Optional.empty());
            input.bindDigit(scope, "ctrl ", digit, Optional.of(Mode.NOTE));
            input.bindDigit(scope, "shift ", digit, Optional.of(Mode.CORNER));
            input.bindDigit(scope, "ctrl shift ", digit, Optional.of(Mode.COLOUR));
        }
        for (String key : List.of("DELETE", "BACK_SPACE")) {
            Widgets.bind(scope, key, handler::erase);
        }
        bindMoves(scope, board.selection());
        if (board.text().hasLetters()) {
            input.bindLetters();
        }
    }

    /** Lets the cursor be moved, which is how a screen reader reads a board that cannot be played. */
    public static void bindMoves(JComponent scope, Selection selection) {
        bindMove(scope, selection, -1, 0, "UP", "W");
        bindMove(scope, selection, 1, 0, "DOWN", "S");
        bindMove(scope, selection, 0, -1, "LEFT", "A");
        bindMove(scope, selection, 0, 1, "RIGHT", "D");
        Widgets.bind(scope, "ctrl HOME", () -> selection.select(Cell.of(0)));
    }

    @Override
    public void mousePressed(MouseEvent event) {
        board.requestFocusInWindow();
        pressedAt = event.getPoint();
        last = pressedAt;
        dragging = false;
        // A finger presses without moving there first.
        mouseMoved(event);
        board.placeAt(event.getPoint()).ifPresentOrElse(place -> press(place, event), selection::clear);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (SwingUtilities.isLeftMouseButton(event) && !handler.dragSelects()) {
            board.placeAt(event.getPoint()).map(Candidate::cell).ifPresent(selection::select);
        } else if (SwingUtilities.isLeftMouseButton(event) && (dragging || !isSlip(event.getPoint()))) {
            // A quick drag arrives in leaps, so the way between them is walked too.
            Point from = last;
            dragging = true;
            last = event.getPoint();
            int steps = 1 + (int) from.distance(last) / STRIDE;
            for (int step = 1; step <= steps; step++) {
                Point point =
                        new Point(from.x + (last.x - from.x) * step / steps, from.y + (last.y - from.y) * step / steps);
                // Near a cell's edge nothing is picked up, so that a diagonal drag takes no neighbours.
                board.cellWellUnder(point).ifPresent(removing ? selection::remove : selection::add);
            }
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (dragging && selection.cells().size() > 1) {
            handler.dragged();
        } else if (selection.cells().size() <= 1
                && SwingUtilities.isLeftMouseButton(event)
                && !event.isControlDown()
                && !event.isShiftDown()) {
            handler.clicked(board.spotAt(event.getPoint()));
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        board.hover(board.placeAt(event.getPoint()).orElse(null));
    }

    @Override
    public void mouseExited(MouseEvent event) {
        board.hover(null);
    }

    /** A shaky click can cross a border, but does not go far. */
    private boolean isSlip(Point point) {
        return point.distance(pressedAt) < 0.4 * board.cellBounds(Cell.of(0)).width;
    }

    private void press(Candidate place, MouseEvent event) {
        removing = event.isControlDown() && selection.cells().contains(place.cell());
        if (removing) {
            selection.remove(place.cell());
        } else if (event.isControlDown() || event.isShiftDown()) {
            selection.add(place.cell());
        } else {
            selection.select(place.cell());
            if (event.getClickCount() == 2 && SwingUtilities.isLeftMouseButton(event)) {
                handler.doubleClicked(place.cell());
            } else {
                handler.pressed(place, SwingUtilities.isRightMouseButton(event));
            }
        }
    }

    private void bindDigit(JComponent scope, String modifiers, int digit, Optional<Mode> mode) {
        Widgets.bind(scope, modifiers + digit, () -> numbers.type(digit, mode));
    }

    /** A letter that is one of the board's digits types that digit. On any other board it keeps its use as a shortcut. */
    private void bindLetters() {
        for (int each = 10; each <= Cell.MOST_ROWS; each++) {
            int digit = each;
            String letter = Character.toString(DigitSet.symbol(digit));
            BooleanSupplier isDigit = () -> digit <= board.scene().design().size();
            Widgets.bindWhile(board, letter, isDigit, () -> handler.digit(digit, Optional.empty()));
            Widgets.bindWhile(board, "shift " + letter, isDigit, () -> handler.digit(digit, Optional.of(Mode.CORNER)));
        }
    }

    private static void bindMove(
            JComponent scope, Selection selection, int rows, int columns, String arrow, String letter) {
        for (String key : List.of(arrow, letter)) {
            Widgets.bind(scope, key, () -> selection.move(rows, columns, false));
        }
        for (String key : List.of("shift " + arrow, "ctrl " + arrow, "shift " + letter)) {
            Widgets.bind(scope, key, () -> selection.move(rows, columns, true));
        }
    }
}
