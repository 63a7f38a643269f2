/** A class's marks, as {@code judge grade} reports them. */
@NullMarked
package judge.model.grade;

import org.jspecify.annotations.NullMarked;
