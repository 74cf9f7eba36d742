/** Puzzles into and out of the window through files and the clipboard. */
@NullMarked
package nonet.ui.exchange;

import org.jspecify.annotations.NullMarked;
