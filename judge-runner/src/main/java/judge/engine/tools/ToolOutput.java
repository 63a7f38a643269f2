package judge.engine.tools;

import java.util.function.Function;
import judge.engine.check.ToolOutcome;
import judge.engine.compile.Tool;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Job;
import judge.engine.process.Run;

/** Runs the programs whose output is data: generators and reference solutions. */
final class ToolOutput {
  private ToolOutput() {}

  /**
   * Runs the job, and does the work while its output exists.
   *
   * @throws ToolFailureException unless the tool exits with 0 within its limits
   */
  static <T> T use(Session session, Tool tool, Job job, Function<Run, T> work) {
    try (Run run = session.runner().run(job)) {
      // A search makes thousands of runs that leave nothing to interpret.
      ToolOutcome outcome =
          run.succeeded() && run.errors().isEmpty() ? null : ToolOutcome.of(tool, run, 0);
      if (outcome != null && outcome.kind() != ToolOutcome.Kind.ACCEPTED) {
        session.scratch().requireSpace(0);
        throw new ToolFailureException(outcome.cause(), tool.program().readable(run.errors()))
            .overLimit(run.stop() != ExceededLimit.NONE);
      }
      return work.apply(run);
    }
  }
}
