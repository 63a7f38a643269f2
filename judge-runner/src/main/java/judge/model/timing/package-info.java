/** Measured times, and what they allow one to conclude. */
@NullMarked
package judge.model.timing;

import org.jspecify.annotations.NullMarked;
