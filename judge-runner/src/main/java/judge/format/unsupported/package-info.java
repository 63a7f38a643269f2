/** Other judges' problem formats, which are recognised so that they can be refused by name. */
@NullMarked
package judge.format.unsupported;

import org.jspecify.annotations.NullMarked;
