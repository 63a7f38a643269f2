/**
 * Checks a problem itself: its inputs are valid, and each listed solution gets what is expected.
 */
@NullMarked
package judge.command.verify;

import org.jspecify.annotations.NullMarked;
