/** Writes problems and their cases, and runs the programs that vouch for a new case. */
@NullMarked
package judge.author;

import org.jspecify.annotations.NullMarked;
