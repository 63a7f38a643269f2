/** Reads, checks and generates inputs by a spec. */
@NullMarked
package judge.engine.spec;

import org.jspecify.annotations.NullMarked;
