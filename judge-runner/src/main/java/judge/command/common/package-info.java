/** What the commands share: loading problems, choosing cases and solutions, exit statuses. */
@NullMarked
package judge.command.common;

import org.jspecify.annotations.NullMarked;
