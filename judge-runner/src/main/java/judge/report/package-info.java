/** The file formats in which results are written. */
@NullMarked
package judge.report;

import org.jspecify.annotations.NullMarked;
