package nonet.engine.solve;

import nonet.engine.cell.CellSet;

/** One thing that every solution obeys. It is asked again whenever one of its cells loses a digit. */
abstract class Constraint {

    final int[] cells;

    Constraint(CellSet cells) {
        this.cells = cells.indexes();
    }

    /**
     * Removes digits that cannot be; false if the constraint can no longer be met. It need not find them all, but once
     * each of its cells has a single digit, a constraint that the rules state must give the exact answer.
     */
    abstract boolean narrow(Domains board);
}
