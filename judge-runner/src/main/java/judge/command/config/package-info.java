/** The user's own defaults. */
@NullMarked
package judge.command.config;

import org.jspecify.annotations.NullMarked;
