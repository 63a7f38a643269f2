/** Library Checker's problems, which an info.toml describes. */
@NullMarked
package judge.format.librarychecker;

import org.jspecify.annotations.NullMarked;
