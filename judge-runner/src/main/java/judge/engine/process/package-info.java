/** Starts, limits, measures and kills programs. Knows no verdicts. */
@NullMarked
package judge.engine.process;

import org.jspecify.annotations.NullMarked;
