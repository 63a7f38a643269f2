/** Worker threads, cancelling their work, and Ctrl-C. */
@NullMarked
package judge.support.concurrency;

import org.jspecify.annotations.NullMarked;
