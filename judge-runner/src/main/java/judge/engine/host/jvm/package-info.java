/** The code that runs inside the host for Java. It uses nothing but the JDK. */
@NullMarked
package judge.engine.host.jvm;

import org.jspecify.annotations.NullMarked;
