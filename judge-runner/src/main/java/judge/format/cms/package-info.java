/** Reads the tasks of CMS and task-maker, which have a task.yaml. */
@NullMarked
package judge.format.cms;

import org.jspecify.annotations.NullMarked;
