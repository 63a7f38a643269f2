/** The report for spreadsheets. */
@NullMarked
package judge.report.csv;

import org.jspecify.annotations.NullMarked;
