/** Cells, digits and the layout of a board. Every type here is immutable. */
@NullMarked
package nonet.engine.cell;

import org.jspecify.annotations.NullMarked;
