/** What came of judging: the one model that every report renders. */
@NullMarked
package judge.model.result;

import org.jspecify.annotations.NullMarked;
