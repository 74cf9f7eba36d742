/** Text to puzzles and back. Forms are recognised by their content; docs/manual/files.md lists them. */
@NullMarked
package nonet.format;

import org.jspecify.annotations.NullMarked;
