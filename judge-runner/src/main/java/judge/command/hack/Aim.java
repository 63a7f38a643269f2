package judge.command.hack;

import java.util.function.Predicate;
import judge.command.stress.SearchSetup;
import judge.engine.search.TestedInput;
import judge.model.problem.Subtask;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/**
 * A solution that the cases let pass, on the whole problem or in one subtask.
 *
 * @param wanted the failures that fit what it is listed as
 */
record Aim(
    SearchSetup setup,
    @Nullable Subtask subtask,
    Predicate<TestedInput> wanted,
    boolean shouldFail) {
  String name() {
    return SafeText.line(setup.solution().label())
        + (subtask == null ? "" : " in the subtask " + subtask.name());
  }
}
