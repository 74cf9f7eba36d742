/** What the program asks of the computer around it: the time zone, the lock, the keyboard, the clipboard and the speaker. */
@NullMarked
package nonet.ui.desktop;

import org.jspecify.annotations.NullMarked;
