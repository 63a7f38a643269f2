/** Holds inputs against a spec, and finds their parts. */
@NullMarked
package judge.engine.spec.read;

import org.jspecify.annotations.NullMarked;
