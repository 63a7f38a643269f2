/** Runs programs through the JDK's own streams, where the judge cannot poll descriptors. */
@NullMarked
package judge.engine.process.portable;

import org.jspecify.annotations.NullMarked;
