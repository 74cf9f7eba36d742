/** What happens before the window can open: reading the settings and the game, or saying why that failed. */
@NullMarked
package nonet.ui.start;

import org.jspecify.annotations.NullMarked;
