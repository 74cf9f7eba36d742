/** The player's files. docs/saved-data.md describes them; whatever one release wrote, every later one must read. */
@NullMarked
package nonet.storage;

import org.jspecify.annotations.NullMarked;
