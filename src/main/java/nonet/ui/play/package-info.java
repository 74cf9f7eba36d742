/** The screen of a game: its controls, its hints and its cards. */
@NullMarked
package nonet.ui.play;

import org.jspecify.annotations.NullMarked;
