package judge.command.verify;

import java.util.function.Consumer;
import judge.engine.judging.ToolFailureException;
import judge.model.problem.Problem;
import judge.model.result.Finding;

/** Reports what the checks of one problem find. */
record Findings(Problem problem, Consumer<Finding> listener) {
  void passed(String subject, String message) {
    add(subject, Finding.Status.PASSED, message);
  }

  void failed(String subject, String message) {
    add(subject, Finding.Status.FAILED, message);
  }

  void skipped(String subject, String reason) {
    add(subject, Finding.Status.SKIPPED, reason);
  }

  void warning(String subject, String message) {
    add(subject, Finding.Status.WARNING, message);
  }

  void fault(String subject, ToolFailureException failure) {
    add(subject, Finding.Status.FAULT, String.valueOf(failure.getMessage()));
  }

  private void add(String subject, Finding.Status status, String message) {
    listener.accept(new Finding(problem.name(), subject, status, message));
  }
}
