/** Groups of options that several commands share. */
@NullMarked
package judge.cli.option;

import org.jspecify.annotations.NullMarked;
