/** The Analyse view: every step that the position allows, and the path from it to the end. */
@NullMarked
package nonet.ui.analyse;

import org.jspecify.annotations.NullMarked;
