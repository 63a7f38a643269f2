/** Says whether an output is right, by comparing it or by asking a checker. Knows no limits. */
@NullMarked
package judge.engine.check;

import org.jspecify.annotations.NullMarked;
