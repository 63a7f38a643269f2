/**
 * The kinds of constraint. Each checks values, gives the bounds that it implies, and proposes
 * values.
 */
@NullMarked
package judge.engine.spec.constraint;

import org.jspecify.annotations.NullMarked;
