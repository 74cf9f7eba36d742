package nonet.engine.solve;

import nonet.engine.grid.Grid;

/** How many ways there are to complete a grid. */
public sealed interface Solutions {
    /** The grid cannot be completed. */
    record None() implements Solutions {}

    /** A proper puzzle. */
    record One(Grid solution) implements Solutions {}

    /** Two of the solutions of a grid that has more than one. */
    record Several(Grid first, Grid second) implements Solutions {}

    /** The search reached its limit with no verdict. This never happens on the classic board. */
    record GaveUp() implements Solutions {}
}
