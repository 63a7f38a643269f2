/** Runs a problem's reference solution, validators and generator. */
@NullMarked
package judge.engine.tools;

import org.jspecify.annotations.NullMarked;
