/** Makes inputs that meet a spec. */
@NullMarked
package judge.engine.spec.generate;

import org.jspecify.annotations.NullMarked;
