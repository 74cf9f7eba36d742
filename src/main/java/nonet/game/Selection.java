package nonet.game;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Rules;

/** The selected cells, and the cursor from which the arrow keys move on. */
public final class Selection {
    private CellSet cells = CellSet.of(Cell.of(0));
    private Cell cursor = Cell.of(0);
    private List<Cell> trail = List.of(cursor);
    private Rules board = Rules.CLASSIC;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    /** A selection of no cells. The usual one starts with the first. */
    public static Selection none() {
        Selection selection = new Selection();
        selection.clear();
        return selection;
    }

    public void addListener(Runnable changed) {
        listeners.add(changed);
    }

    public void removeListener(Runnable changed) {
        listeners.remove(changed);
    }

    /** Starts afresh on this board, with one cell selected. The caller is about to show it, so the listeners are not told. */
    public void startOn(Rules rules, Cell cell) {
        board = rules;
        cursor = cell;
        cells = CellSet.of(cell);
        trail = List.of(cell);
    }

    /** Keeps the selection on this board from now on. The caller is about to show it, so the listeners are not told. */
    public void keepOn(Rules rules) {
        board = rules;
        if (!rules.cells().contains(cursor) || !rules.cells().containsAll(cells)) {
            cursor = Cell.of(0);
            cells = cells.isEmpty() ? cells : CellSet.of(cursor);
        }
    }

    public CellSet cells() {
        return cells;
    }

    /** The selected cells in the order in which the cursor came to them. A step straight back takes the last one off again. */
    public List<Cell> trail() {
        return !trail.isEmpty() && cells.containsAll(CellSet.copyOf(trail)) ? trail : cells.toList();
    }

    public Cell cursor() {
        return cursor;
    }

    public void select(Cell cell) {
        set(CellSet.of(cell), cell);
    }

    /** Selects the cells, and leaves the cursor where it is. */
    public void select(CellSet chosen) {
        set(chosen, cursor);
    }

    public void selectAll() {
        set(board.cells(), cursor);
    }

    public void clear() {
        set(CellSet.NONE, cursor);
    }

    public void add(Cell cell) {
        set(cells.with(cell), cell);
    }

    public void remove(Cell cell) {
        set(cells.without(cell), cell);
    }

    /** Moves the cursor, wrapping at the edges. */
    public void move(int rows, int columns, boolean extend) {
        Cell next = Cell.at(
                Math.floorMod(cursor.row() + rows, board.size()),
                Math.floorMod(cursor.column() + columns, board.size()));
        set(extend ? cells.with(cursor).with(next) : CellSet.of(next), next);
    }

    private void set(CellSet newCells, Cell newCursor) {
        if (!newCells.equals(cells) || !newCursor.equals(cursor)) {
            trail = newCells.size() > 1 && newCells.equals(cells.with(newCursor))
                    ? extended(trail(), newCursor)
                    : newCells.toList();
            cells = newCells;
            cursor = newCursor;
            listeners.forEach(Runnable::run);
        }
    }

    private static List<Cell> extended(List<Cell> trail, Cell next) {
        int last = trail.size() - 1;
        return last > 0 && trail.get(last - 1).equals(next)
                ? trail.subList(0, last)
                : Stream.concat(trail.stream(), Stream.of(next)).toList();
    }
}
