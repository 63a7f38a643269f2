/**
 * Makes a failing input smaller, knowing nothing of its problem. {@link
 * judge.command.stress.shrink.Layouts} guesses which numbers count what, the shrinker turns a guess
 * into edits, and an oracle tries them. A validator refutes a wrong guess; where there is none,
 * {@link judge.command.stress.shrink.InputShape} does.
 */
@NullMarked
package judge.command.stress.shrink;

import org.jspecify.annotations.NullMarked;
