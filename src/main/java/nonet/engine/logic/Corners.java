package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;

/**
 * A rectangle with no given in it, and two digits that could still fill it crosswise. They could then swap places, so in
 * a puzzle with one solution they do not fill it.
 *
 * @param falling the top left and bottom right corners
 * @param rising the other two
 */
record Corners(CellSet falling, CellSet rising, DigitSet pair) {
    static List<Corners> of(WorkingBoard board) {
        List<Corners> found = new ArrayList<>();
        for (Cell first : board.rules().cells()) {
            for (int row = first.row() + 1; row < board.size(); row++) {
                for (int column = first.column() + 1; column < board.size(); column++) {
                    CellSet falling = CellSet.of(first, Cell.at(row, column));
                    CellSet rising = CellSet.of(Cell.at(first.row(), column), Cell.at(row, first.column()));
                    addPairs(board, falling, rising, found);
                }
            }
        }
        return found;
    }

    CellSet cells() {
        return falling.union(rising);
    }

    /** The corner and the one opposite. */
    CellSet diagonalOf(Cell corner) {
        return falling.contains(corner) ? falling : rising;
    }

    private static void addPairs(WorkingBoard board, CellSet falling, CellSet rising, List<Corners> found) {
        DigitSet inFalling = common(board, falling);
        DigitSet inRising = common(board, rising);
        if (inFalling.isEmpty() || inRising.isEmpty() || !balances(board, falling, rising)) {
            return;
        }
        for (int one : inFalling) {
            for (int other : inRising.without(one)) {
                boolean foundEarlier = other < one && inFalling.contains(other) && inRising.contains(one);
                if (!foundEarlier) {
                    found.add(new Corners(falling, rising, DigitSet.of(one, other)));
                }
            }
        }
    }

    /** The digits that both cells could end up with, given that neither may be a given. */
    private static DigitSet common(WorkingBoard board, CellSet cells) {
        DigitSet common = board.rules().digits();
        for (Cell cell : cells) {
            int value = board.value(cell.index());
            common = common.intersect(
                    board.isGiven(cell) ? DigitSet.NONE : value == 0 ? board.digits(cell) : DigitSet.of(value));
        }
        return common;
    }

    /** Whether every house that the rectangle touches, diagonals and windows too, would keep its digits after a swap. */
    private static boolean balances(WorkingBoard board, CellSet falling, CellSet rising) {
        return board.houses().stream()
                .filter(house -> house.cells().intersects(falling.union(rising)))
                .allMatch(house -> house.cells().intersect(falling).size() == 1
                        && house.cells().intersect(rising).size() == 1);
    }
}
