/** The JSON report. */
@NullMarked
package judge.report.json;

import org.jspecify.annotations.NullMarked;
