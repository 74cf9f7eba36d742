/** The lesson, practice, review and replay, as plain state. */
@NullMarked
package nonet.learn;

import org.jspecify.annotations.NullMarked;
