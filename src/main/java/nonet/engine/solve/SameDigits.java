package nonet.engine.solve;

import nonet.engine.grid.CellSet;

/** Two groups of cells hold the same digits, so a digit that one cannot have goes from the other. */
final class SameDigits extends Constraint {
    private final Group one;
    private final Group other;

    SameDigits(CellSet one, CellSet other) {
        super(one.union(other));
        this.one = new Group(one);
        this.other = new Group(other);
    }

    @Override
    boolean narrow(Possibilities board) {
        return follow(board, one, other) && follow(board, other, one);
    }

    private static boolean follow(Possibilities board, Group leader, Group follower) {
        int possible = 0;
        int placed = 0;
        for (int cell : leader.cells) {
            int mask = board.masks[cell];
            possible |= mask;
            placed |= Possibilities.isSingle(mask) ? mask : 0;
        }
        for (int cell : follower.cells) {
            if (!board.keep(cell, possible)) {
                return false;
            }
        }
        return board.confine(placed, follower);
    }
}
