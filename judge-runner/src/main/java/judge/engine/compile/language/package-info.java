/** The table of languages, their toolchains, and one object for each family of them. */
@NullMarked
package judge.engine.compile.language;

import org.jspecify.annotations.NullMarked;
