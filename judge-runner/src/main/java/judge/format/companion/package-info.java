/** Reads a problem as Competitive Companion sends it, and as cph stores it. */
@NullMarked
package judge.format.companion;

import org.jspecify.annotations.NullMarked;
