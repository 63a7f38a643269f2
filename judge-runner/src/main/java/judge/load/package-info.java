/**
 * Loads an indexed folder or a plain one into a problem, and finds the problems that a user names.
 */
@NullMarked
package judge.load;

import org.jspecify.annotations.NullMarked;
