/** Reads the tasks of TPS, with which IOI tasks are prepared. */
@NullMarked
package judge.format.tps;

import org.jspecify.annotations.NullMarked;
