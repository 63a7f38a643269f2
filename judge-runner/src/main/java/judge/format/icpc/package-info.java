/** Loads a problem in the ICPC package format, legacy or current, as a folder or a zip. */
@NullMarked
package judge.format.icpc;

import org.jspecify.annotations.NullMarked;
