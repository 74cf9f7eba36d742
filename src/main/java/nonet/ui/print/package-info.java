/** Puzzles on paper and in a PDF. */
@NullMarked
package nonet.ui.print;

import org.jspecify.annotations.NullMarked;
