/** Says what this machine can build, measure and isolate. */
@NullMarked
package judge.command.doctor;

import org.jspecify.annotations.NullMarked;
