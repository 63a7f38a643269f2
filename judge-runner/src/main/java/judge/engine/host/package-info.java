/** Keeps programs loaded between runs, for the many short runs of stress testing. */
@NullMarked
package judge.engine.host;

import org.jspecify.annotations.NullMarked;
