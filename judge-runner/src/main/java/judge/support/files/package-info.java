/** Users' files: reading them with line numbers, writing them safely, and naming their faults. */
@NullMarked
package judge.support.files;

import org.jspecify.annotations.NullMarked;
