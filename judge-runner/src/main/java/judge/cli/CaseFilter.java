package judge.cli;

import java.util.List;
import judge.model.problem.Problem;

/** The --case option, for commands that still filter in this layer. */
final class CaseFilter extends CaseFilterOptions {
  judge.command.common.CaseFilter get() {
    return filter();
  }

  boolean keepsAll() {
    return filter().keepsAll();
  }

  void check(List<Problem> problems) {
    filter().check(problems);
  }

  Problem apply(Problem problem) {
    return filter().apply(problem);
  }
}
