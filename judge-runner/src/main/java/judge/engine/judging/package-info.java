/** Judges solutions on cases, and grades their groups. */
@NullMarked
package judge.engine.judging;

import org.jspecify.annotations.NullMarked;
