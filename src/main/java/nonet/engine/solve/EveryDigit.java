package nonet.engine.solve;

import nonet.engine.cell.CellSet;

/** A house holds every digit, so a digit with one place left goes there, and a placed digit has no other. */
final class EveryDigit extends Constraint {
    private final int digits;

    private final boolean lockedCandidates;

    /** With {@code lockedCandidates}, a digit with two or three places also leaves the cells that see them all. */
    EveryDigit(CellSet house, boolean lockedCandidates) {
        super(house);
        this.lockedCandidates = lockedCandidates;
        digits = (1 << house.size()) - 1;
    }

    @Override
    boolean narrow(Domains board) {
        int[] masks = board.masks;
        int once = 0;
        int twice = 0;
        int thrice = 0;
        int often = 0;
        int placed = 0;
        int clash = 0;
        for (int cell : cells) {
            int mask = masks[cell];
            often |= thrice & mask;
            thrice |= twice & mask;
            twice |= once & mask;
            once |= mask;
            int single = Domains.isSingle(mask) ? mask : 0;
            clash |= placed & single;
            placed |= single;
        }
        if (once != digits || clash != 0) {
            return false;
        }
        int hidden = once & ~twice & ~placed;
        // A placed digit has left its peers already, but the cells of an implied house need not be peers.
        if ((hidden | (placed & twice)) != 0) {
            for (int cell : cells) {
                int own = masks[cell] & hidden;
                boolean possible = Domains.isSingle(masks[cell])
                        || (Domains.isSingle(own) && board.keep(cell, own != 0 ? own : ~placed));
                if (!possible) {
                    return false;
                }
            }
        }
        return !lockedCandidates || board.requireAmong(twice & ~often & ~placed, cells);
    }
}
