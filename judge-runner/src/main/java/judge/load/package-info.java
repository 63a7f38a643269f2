/** Finds the problems that a user names, and loads indexed and plain folders. */
@NullMarked
package judge.load;

import org.jspecify.annotations.NullMarked;
