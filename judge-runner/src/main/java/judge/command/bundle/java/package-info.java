/**
 * Merges a Java solution and the classes that it uses into one file, and checks it at the judge's
 * level.
 */
@NullMarked
package judge.command.bundle.java;

import org.jspecify.annotations.NullMarked;
