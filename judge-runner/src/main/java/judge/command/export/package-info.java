/** Writes a problem as an ICPC package or a plain folder, and checks what it wrote. */
@NullMarked
package judge.command.export;

import org.jspecify.annotations.NullMarked;
