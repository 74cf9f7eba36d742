/** The frame round the screens: its place, look, messages, menu items and trail of pages, and the way out. */
@NullMarked
package nonet.ui.window;

import org.jspecify.annotations.NullMarked;
