package nonet.picture;

import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;

/** The digits that were read on a board, and the cells that the player should compare with the picture. */
record BoardDigits(Grid givens, Grid entries, CellSet doubtful) {}
