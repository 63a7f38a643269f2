/** A folder of inputs and answers, with or without a cases.yaml. */
@NullMarked
package judge.format.folder;

import org.jspecify.annotations.NullMarked;
