/** Windows' own calls: job objects, starting a process, command lines and the console. */
@NullMarked
package judge.engine.process.windows;

import org.jspecify.annotations.NullMarked;
