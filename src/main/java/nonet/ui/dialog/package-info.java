/** The dialogs of the menus: settings, help, a custom puzzle and the unfinished games. */
@NullMarked
package nonet.ui.dialog;

import org.jspecify.annotations.NullMarked;
