package nonet.ui.board;

import java.util.List;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleExtendedTable;
import javax.accessibility.AccessibleSelection;
import javax.accessibility.AccessibleTable;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.game.Selection;
import org.jspecify.annotations.Nullable;

/** The board's rows, columns and selection, in the terms of the accessibility API. Whole lines are never selected. */
final class CellTable implements AccessibleExtendedTable, AccessibleSelection {
    private final CellReader reader;
    private final Selection selection;

    CellTable(CellReader reader, Selection selection) {
        this.reader = reader;
        this.selection = selection;
    }

    /** The Access Bridge names a cell only if it is selected, so the cursor stands in for an empty selection. */
    private CellSet selected() {
        return selection.cells().isEmpty() ? CellSet.of(selection.cursor()) : selection.cells();
    }

    @Override
    public int getAccessibleRowCount() {
        return reader.size();
    }

    @Override
    public int getAccessibleColumnCount() {
        return reader.size();
    }

    @Override
    public Accessible getAccessibleAt(int row, int column) {
        return reader.cell(Cell.at(row, column));
    }

    @Override
    public int getAccessibleRow(int index) {
        return index / reader.size();
    }

    @Override
    public int getAccessibleColumn(int index) {
        return index % reader.size();
    }

    @Override
    public int getAccessibleIndex(int row, int column) {
        return row * reader.size() + column;
    }

    @Override
    public int getAccessibleRowExtentAt(int row, int column) {
        return 1;
    }

    @Override
    public int getAccessibleColumnExtentAt(int row, int column) {
        return 1;
    }

    @Override
    public boolean isAccessibleSelected(int row, int column) {
        return selected().contains(Cell.at(row, column));
    }

    @Override
    public boolean isAccessibleRowSelected(int row) {
        return false;
    }

    @Override
    public boolean isAccessibleColumnSelected(int column) {
        return false;
    }

    @Override
    public int[] getSelectedAccessibleRows() {
        return new int[0];
    }

    @Override
    public int[] getSelectedAccessibleColumns() {
        return new int[0];
    }

    @Override
    public int getAccessibleSelectionCount() {
        return selected().size();
    }

    @Override
    public @Nullable Accessible getAccessibleSelection(int index) {
        List<Cell> cells = selected().toList();
        return index < 0 || index >= cells.size() ? null : reader.cell(cells.get(index));
    }

    @Override
    public boolean isAccessibleChildSelected(int index) {
        return selected().contains(reader.cellAt(index));
    }

    @Override
    public void addAccessibleSelection(int index) {
        selection.add(reader.cellAt(index));
    }

    @Override
    public void removeAccessibleSelection(int index) {
        selection.remove(reader.cellAt(index));
    }

    @Override
    public void clearAccessibleSelection() {
        selection.clear();
    }

    @Override
    public void selectAllAccessibleSelection() {
        selection.selectAll();
    }

    // Each cell says its own place, so the table has no headers, caption or descriptions, and none can be set.

    @Override
    public @Nullable Accessible getAccessibleCaption() {
        return null;
    }

    @Override
    public void setAccessibleCaption(Accessible ignored) {}

    @Override
    public @Nullable Accessible getAccessibleSummary() {
        return null;
    }

    @Override
    public void setAccessibleSummary(Accessible ignored) {}

    @Override
    public @Nullable AccessibleTable getAccessibleRowHeader() {
        return null;
    }

    @Override
    public void setAccessibleRowHeader(AccessibleTable ignored) {}

    @Override
    public @Nullable AccessibleTable getAccessibleColumnHeader() {
        return null;
    }

    @Override
    public void setAccessibleColumnHeader(AccessibleTable ignored) {}

    @Override
    public @Nullable Accessible getAccessibleRowDescription(int row) {
        return null;
    }

    @Override
    public void setAccessibleRowDescription(int row, Accessible ignored) {}

    @Override
    public @Nullable Accessible getAccessibleColumnDescription(int column) {
        return null;
    }

    @Override
    public void setAccessibleColumnDescription(int column, Accessible ignored) {}
}
