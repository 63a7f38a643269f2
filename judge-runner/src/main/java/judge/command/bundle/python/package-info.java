/** Folds a Python solution's local modules into it. */
@NullMarked
package judge.command.bundle.python;

import org.jspecify.annotations.NullMarked;
