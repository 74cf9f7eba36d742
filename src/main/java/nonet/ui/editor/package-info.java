/** The editor for a puzzle that is typed in or read from a picture. */
@NullMarked
package nonet.ui.editor;

import org.jspecify.annotations.NullMarked;
