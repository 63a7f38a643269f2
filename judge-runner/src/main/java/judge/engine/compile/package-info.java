/**
 * Turns sources into programs: the table of languages, their toolchains, and the cache of builds.
 */
@NullMarked
package judge.engine.compile;

import org.jspecify.annotations.NullMarked;
