/** Turns the text of a spec into its tree. */
@NullMarked
package judge.engine.spec.parse;

import org.jspecify.annotations.NullMarked;
