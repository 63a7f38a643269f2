/** Times solutions over repeated runs, and says what the figures allow one to conclude. */
@NullMarked
package judge.command.time;

import org.jspecify.annotations.NullMarked;
