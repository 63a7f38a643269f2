/** Renders results: for a terminal, as JSON, as JUnit XML and as HTML. */
@NullMarked
package judge.report;

import org.jspecify.annotations.NullMarked;
