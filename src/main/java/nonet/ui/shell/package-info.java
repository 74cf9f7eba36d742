/** What all pages of the window have in common. */
@NullMarked
package nonet.ui.shell;

import org.jspecify.annotations.NullMarked;
