/** The command line. Its commands, flags and output are a promise to scripts; docs/manual/command-line.md lists them. */
@NullMarked
package nonet.cli;

import org.jspecify.annotations.NullMarked;
