package nonet.engine.logic;

import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;

/**
 * Cells of one house that have one digit more between them than there are cells. If they lose a digit, they need all
 * the others. A cell with two candidates is the smallest such set.
 */
public record AlmostLockedSet(CellSet cells, DigitSet digits) {}
