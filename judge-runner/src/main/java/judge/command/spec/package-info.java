/** Checks, drafts and uses a problem's input spec. */
@NullMarked
package judge.command.spec;

import org.jspecify.annotations.NullMarked;
