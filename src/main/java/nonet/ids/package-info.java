/** How a constant is written in files, options and the keys of texts. */
@NullMarked
package nonet.ids;

import org.jspecify.annotations.NullMarked;
