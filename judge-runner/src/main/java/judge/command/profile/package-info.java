/** What each real judge demands of a source and how it builds one, from judges.yaml. */
@NullMarked
package judge.command.profile;

import org.jspecify.annotations.NullMarked;
