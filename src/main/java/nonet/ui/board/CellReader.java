package nonet.ui.board;

import java.awt.Point;
import java.beans.PropertyChangeEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.rule.Design;
import nonet.game.Position;
import nonet.render.Scene;
import nonet.text.ClueText;
import nonet.text.MarkText;
import nonet.text.Messages;
import org.jspecify.annotations.Nullable;

/** Puts the board's cells into words for a screen reader, and tells it when the cursor moves or there is news. */
final class CellReader {
    private final BoardPanel board;
    private final Map<Cell, CellStandIn> cells = new HashMap<>();
    private @Nullable Cell cursor;
    private String news = "";

    CellReader(BoardPanel board) {
        this.board = board;
    }

    /** The number of rows, and of columns. */
    int size() {
        return board.scene().design().size();
    }

    /** The cell that is this child of the table. */
    Cell cellAt(int index) {
        return Cell.at(index / size(), index % size());
    }

    Accessible cell(Cell cell) {
        CellStandIn standIn = cells.computeIfAbsent(cell, CellStandIn::new);
        standIn.setBounds(board.cellBounds(cell));
        return standIn;
    }

    void followCursor() {
        Cell next = board.selection().cursor();
        Cell previous = cursor;
        cursor = next;
        if (previous != null && !next.equals(previous)) {
            news = "";
            AccessibleContext table = board.getAccessibleContext();
            table.firePropertyChange(AccessibleContext.ACCESSIBLE_SELECTION_PROPERTY, false, true);
            table.firePropertyChange(
                    AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY, cell(previous), cell(next));
        }
    }

    /**
     * Gives the cell under the cursor a new description. The Access Bridge listens to the table and not to its cells,
     * so the table passes on an event whose source is the cell.
     */
    void describeCursor(String words) {
        String property = AccessibleContext.ACCESSIBLE_DESCRIPTION_PROPERTY;
        AccessibleContext focused = cell(board.selection().cursor()).getAccessibleContext();
        PropertyChangeEvent change = new PropertyChangeEvent(focused, property, news, words);
        news = words;
        board.getAccessibleContext().firePropertyChange(property, null, change);
    }

    /** What a screen reader says of a cell, such as "Row 1, column 2, empty, notes 4 5". */
    String describe(Cell cell) {
        Messages text = board.text();
        Scene scene = board.scene();
        Position position = scene.position();
        List<String> parts = new ArrayList<>(List.of(text.get("cell.place", cell.row() + 1, cell.column() + 1)));
        int digit = position.digit(cell);
        String value = digit == 0 ? "cell.empty" : position.isGiven(cell) ? "cell.given" : "cell.entry";
        parts.add(board.coverWords().isPresent() ? text.get("cell.hidden") : text.get(value, text.digit(digit)));
        parts.addAll(shapesOf(cell));
        BiConsumer<String, DigitSet> digits = (key, set) -> {
            if (!set.isEmpty()) {
                parts.add(text.get(key, String.join(" ", text.digits(set))));
            }
        };
        digits.accept("cell.notes", scene.notes(cell));
        digits.accept("cell.corners", position.corners(cell));
        parts.addAll(new MarkText(text).of(cell, position, scene.pairs()));
        if (scene.highlights().conflicts().contains(cell)) {
            parts.add(text.get("cell.conflict"));
        }
        if (scene.highlights().mistakes().contains(cell)) {
            parts.add(text.get("cell.mistake"));
        }
        int solution = scene.highlights().solution().get(cell);
        if (solution != 0 && solution != digit) {
            parts.add(text.get("cell.solution", text.digit(solution)));
        }
        return String.join(", ", parts);
    }

    /** The region that holds the cell, and the clues that are drawn on it. */
    private List<String> shapesOf(Cell cell) {
        Messages text = board.text();
        Design design = board.scene().design();
        List<String> parts = new ArrayList<>();
        List<CellSet> regions = design.layout().jigsaw() ? design.layout().regions() : List.of();
        for (int index = 0; index < regions.size(); index++) {
            if (regions.get(index).contains(cell)) {
                parts.add(text.get("cell.region", index + 1));
            }
        }
        parts.addAll(ClueText.onCell(text, design, cell));
        return parts;
    }

    /** A cell for assistive technology. It is a component only to inherit the geometry, and is never displayed. */
    private final class CellStandIn extends JComponent implements Accessible {
        private final Cell cell;
        private final AccessibleContext context = new Context();

        CellStandIn(Cell cell) {
            this.cell = cell;
        }

        @Override
        public AccessibleContext getAccessibleContext() {
            return context;
        }

        private final class Context extends AccessibleJComponent {
            private static final long serialVersionUID = 1;

            @Override
            public String getAccessibleName() {
                return describe(cell);
            }

            @Override
            public String getAccessibleDescription() {
                return cell.equals(board.selection().cursor()) ? news : "";
            }

            @Override
            public AccessibleRole getAccessibleRole() {
                return AccessibleRole.LABEL;
            }

            @Override
            public Accessible getAccessibleParent() {
                return board;
            }

            @Override
            public int getAccessibleIndexInParent() {
                return cell.row() * CellReader.this.size() + cell.column();
            }

            @Override
            public AccessibleStateSet getAccessibleStateSet() {
                AccessibleStateSet states = super.getAccessibleStateSet();
                states.add(AccessibleState.SELECTABLE);
                addIf(states, AccessibleState.SHOWING, isShowing());
                addIf(
                        states,
                        AccessibleState.SELECTED,
                        board.selection().cells().contains(cell));
                addIf(
                        states,
                        AccessibleState.EDITABLE,
                        !board.scene().position().isGiven(cell));
                addIf(
                        states,
                        AccessibleState.FOCUSED,
                        board.hasFocus() && cell.equals(board.selection().cursor()));
                return states;
            }

            @Override
            public boolean isShowing() {
                return board.isShowing();
            }

            @Override
            public @Nullable Point getLocationOnScreen() {
                if (!isShowing()) {
                    return null;
                }
                Point point = board.cellBounds(cell).getLocation();
                SwingUtilities.convertPointToScreen(point, board);
                return point;
            }

            @Override
            public void requestFocus() {
                board.selection().select(cell);
                board.requestFocusInWindow();
            }

            private void addIf(AccessibleStateSet states, AccessibleState state, boolean holds) {
                if (holds) {
                    states.add(state);
                }
            }
        }
    }
}
