/**
 * The command line: one class for each command, which only reads options and wires the parts up.
 */
@NullMarked
package judge.cli;

import org.jspecify.annotations.NullMarked;
