/** Judges solutions on cases, and holds the one model of results that every report renders. */
@NullMarked
package judge.judging;

import org.jspecify.annotations.NullMarked;
