/** The JUnit XML report. */
@NullMarked
package judge.report.junit;

import org.jspecify.annotations.NullMarked;
