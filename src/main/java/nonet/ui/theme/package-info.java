/** The light, dark and high-contrast themes, and which of them the desktop asks for. */
@NullMarked
package nonet.ui.theme;

import org.jspecify.annotations.NullMarked;
