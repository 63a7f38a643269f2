/** The one immutable model of a problem, into which every layout on disk loads. */
@NullMarked
package judge.model.problem;

import org.jspecify.annotations.NullMarked;
