/** A screenshot or a photo to a puzzle, with the cells in doubt. Start at PictureReader; docs/picture-reader.md has more. */
@NullMarked
package nonet.picture;

import org.jspecify.annotations.NullMarked;
