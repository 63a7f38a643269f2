/** Checks a new case and adds it to a problem. */
@NullMarked
package judge.command.add;

import org.jspecify.annotations.NullMarked;
