/** Makes a failing input smaller, by edits that its spec suggests. */
@NullMarked
package judge.engine.spec.shrink;

import org.jspecify.annotations.NullMarked;
