/** The state behind the window, with no components in it. */
@NullMarked
package nonet.ui.model;

import org.jspecify.annotations.NullMarked;
