/** Keeps a program from the user's files and the network, with bubblewrap. */
@NullMarked
package judge.engine.process.sandbox;

import org.jspecify.annotations.NullMarked;
