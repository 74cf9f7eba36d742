/** The pages around the game: Home, and the player's progress. */
@NullMarked
package nonet.ui.home;

import org.jspecify.annotations.NullMarked;
