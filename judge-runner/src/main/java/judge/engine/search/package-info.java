/** The search for an input that a solution fails, over any source of inputs. */
@NullMarked
package judge.engine.search;

import org.jspecify.annotations.NullMarked;
