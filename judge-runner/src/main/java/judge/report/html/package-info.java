/**
 * The report as one page. Each class here is a part of that page, as plain text and numbers; the
 * templates beside it hold all the markup and escape whatever they are given.
 */
@NullMarked
package judge.report.html;

import org.jspecify.annotations.NullMarked;
