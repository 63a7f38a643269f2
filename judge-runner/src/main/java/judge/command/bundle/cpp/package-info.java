/**
 * Puts the text of local C and C++ headers in place of their includes.
 *
 * <p>The judge's compiler is not the local one, so the local preprocessor's choices cannot be taken
 * for the judge's. Conditions therefore stay in the text, and an include is left alone only if its
 * condition is false on any compiler.
 */
@NullMarked
package judge.command.bundle.cpp;

import org.jspecify.annotations.NullMarked;
