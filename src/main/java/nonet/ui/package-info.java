/** The wiring: it makes the services, and hands each screen, menu and dialog what it uses. */
@NullMarked
package nonet.ui;

import org.jspecify.annotations.NullMarked;
