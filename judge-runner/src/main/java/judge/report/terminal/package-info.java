/** Shows results in the terminal. */
@NullMarked
package judge.report.terminal;

import org.jspecify.annotations.NullMarked;
