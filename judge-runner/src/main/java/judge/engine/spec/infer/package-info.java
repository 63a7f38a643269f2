/** Finds the spec that some inputs have in common. */
@NullMarked
package judge.engine.spec.infer;

import org.jspecify.annotations.NullMarked;
