/** Finds the files of one build, and lays their copies out in its folder. */
@NullMarked
package judge.engine.compile.staging;

import org.jspecify.annotations.NullMarked;
