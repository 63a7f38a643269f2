/** Finds the problems that a user names, and loads each by its format. */
@NullMarked
package judge.format;

import org.jspecify.annotations.NullMarked;
