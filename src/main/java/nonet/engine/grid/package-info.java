/** Rules compiled for use, and the digits and candidates on a board. */
@NullMarked
package nonet.engine.grid;

import org.jspecify.annotations.NullMarked;
