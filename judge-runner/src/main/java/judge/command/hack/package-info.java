/** Looks for the tests that a problem's listed solutions lack. */
@NullMarked
package judge.command.hack;

import org.jspecify.annotations.NullMarked;
