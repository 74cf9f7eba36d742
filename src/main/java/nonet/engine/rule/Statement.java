package nonet.engine.rule;

import nonet.engine.cell.CellSet;

/** The primitives in which a rule states itself. The solver, the finders, the clash test and the proofs know these and no rule. */
public interface Statement {
    /** Each digit stands exactly once in the cells. */
    void house(CellSet cells);

    /** No digit stands twice in the cells. */
    void differ(CellSet cells);

    /** No digit stands twice in the cells, and their digits add up to the total. */
    void sum(CellSet cells, int total);
}
