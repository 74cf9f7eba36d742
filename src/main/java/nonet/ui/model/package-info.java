/** The state behind the window, with no components in it, and its background work. */
@NullMarked
package nonet.ui.model;

import org.jspecify.annotations.NullMarked;
