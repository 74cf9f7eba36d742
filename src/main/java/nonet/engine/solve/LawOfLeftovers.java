package nonet.engine.solve;

import nonet.engine.cell.CellSet;

/** The jigsaw's law of leftovers: two groups of cells hold the same digits, so a digit that one cannot have goes from the other. */
final class LawOfLeftovers extends Constraint {
    private final int[] one;
    private final int[] other;

    LawOfLeftovers(CellSet one, CellSet other) {
        super(one.union(other));
        this.one = one.indexes();
        this.other = other.indexes();
    }

    @Override
    boolean narrow(Domains board) {
        return follow(board, one, other) && follow(board, other, one);
    }

    private static boolean follow(Domains board, int[] leader, int[] follower) {
        int possible = 0;
        int placed = 0;
        for (int cell : leader) {
            int mask = board.masks[cell];
            possible |= mask;
            placed |= Domains.isSingle(mask) ? mask : 0;
        }
        for (int cell : follower) {
            if (!board.keep(cell, possible)) {
                return false;
            }
        }
        return board.requireAmong(placed, follower);
    }
}
