/** The rules that a puzzle can have beside its rows, columns and regions, each stated as plain data. */
@NullMarked
package nonet.engine.rule;

import org.jspecify.annotations.NullMarked;
