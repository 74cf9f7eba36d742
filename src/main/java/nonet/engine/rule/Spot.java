package nonet.engine.rule;

import java.util.List;
import nonet.engine.cell.Cell;

/** A point of a drawing, measured in cells. The middle of the first cell is at 0, 0, and the margin is at -1. */
public record Spot(double row, double column) {
    public static Spot of(Cell cell) {
        return new Spot(cell.row(), cell.column());
    }

    /** The middle of some cells: an edge for two, and a corner for four. */
    public static Spot amid(List<Cell> cells) {
        return new Spot(
                cells.stream().mapToInt(Cell::row).average().orElse(0),
                cells.stream().mapToInt(Cell::column).average().orElse(0));
    }

    static List<Spot> along(List<Cell> cells) {
        return cells.stream().map(Spot::of).toList();
    }

    public Spot plus(double rows, double columns) {
        return new Spot(row + rows, column + columns);
    }

    /** The point so far from this one on the way to the other. A negative distance leads away from it. */
    public Spot towards(Spot other, double distance) {
        double share = distance / distanceTo(other);
        return plus(share * (other.row - row), share * (other.column - column));
    }

    public double distanceTo(Spot other) {
        return Math.hypot(other.row - row, other.column - column);
    }
}
