/** Runs programs on Linux, with their CPU time and peak memory measured by the kernel. */
@NullMarked
package judge.engine.process.linux;

import org.jspecify.annotations.NullMarked;
