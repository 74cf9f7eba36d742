package nonet.picture;

import java.awt.image.BufferedImage;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;

/**
 * The best reading of a picture.
 *
 * @param givens the puzzle
 * @param entries the digits that the player has written, in other cells than the givens; they may be wrong
 * @param doubtful the cells to compare with the picture, empty ones too. It holds every cell that the rules settled or
 *     changed, and at least one cell whenever the givens do not have exactly one solution.
 * @param straightened the grid alone, upright and square, with each cell a ninth of its side
 */
public record Reading(Grid givens, Grid entries, CellSet doubtful, BufferedImage straightened) {}
