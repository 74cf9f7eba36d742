/** Small components that know nothing of a game. */
@NullMarked
package nonet.ui.kit;

import org.jspecify.annotations.NullMarked;
