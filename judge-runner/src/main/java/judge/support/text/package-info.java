/** Text as people type and read it: units, command words, and foreign text made safe to show. */
@NullMarked
package judge.support.text;

import org.jspecify.annotations.NullMarked;
