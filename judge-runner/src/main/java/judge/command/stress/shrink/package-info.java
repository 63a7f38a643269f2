/**
 * Makes a failing input smaller, knowing nothing of its problem. {@link
 * judge.command.stress.shrink.Layouts} guesses which numbers count what; the passes turn a guess
 * into edits; {@link judge.command.stress.shrink.Search} has an oracle try them, and the oracle's
 * validator refutes a wrong guess.
 */
@NullMarked
package judge.command.stress.shrink;

import org.jspecify.annotations.NullMarked;
