/** An input spec as the user wrote it. */
@NullMarked
package judge.model.spec;

import org.jspecify.annotations.NullMarked;
