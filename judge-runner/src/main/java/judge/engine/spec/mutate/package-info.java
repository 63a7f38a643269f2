/** Plans for inputs that are likely to break a solution, and changes to those of earlier inputs. */
@NullMarked
package judge.engine.spec.mutate;

import org.jspecify.annotations.NullMarked;
