package nonet.engine.logic;

import nonet.engine.cell.CellSet;

/** That the digit stands in one of the cells or, if it does not hold, in none. Most claims have a single cell. */
public record Claim(CellSet cells, int digit, boolean holds) {}
