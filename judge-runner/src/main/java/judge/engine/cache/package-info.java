/** Keys, locks and bounds for what outlives a command: builds, generated cases and kept outputs. */
@NullMarked
package judge.engine.cache;

import org.jspecify.annotations.NullMarked;
