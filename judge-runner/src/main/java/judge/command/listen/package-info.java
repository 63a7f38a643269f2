/** Receives problems from the Competitive Companion browser extension, and writes their folders. */
@NullMarked
package judge.command.listen;

import org.jspecify.annotations.NullMarked;
