package nonet.engine.logic;

import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;

/**
 * Cells of one house that have one digit more between them than there are cells. If they lose a digit, they need all
 * the others. A cell with two candidates is the smallest such set.
 */
public record AlmostLockedSet(CellSet cells, DigitSet digits) {}
