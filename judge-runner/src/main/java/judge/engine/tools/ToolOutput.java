package judge.engine.tools;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import judge.engine.build.Tool;
import judge.engine.check.ToolCrash;
import judge.engine.judging.Output;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.support.files.Scratch;
import org.jspecify.annotations.Nullable;

/** Runs the programs whose output is data: generators and reference solutions. */
public final class ToolOutput {
  private ToolOutput() {}

  public static byte[] output(
      Session session, Tool tool, List<String> arguments, @Nullable Path input) {
    try (Scratch.Folder folder = session.scratch().newFolder()) {
      return use(
          session,
          tool,
          tool.job(arguments, folder.path(), input),
          run -> Output.of(run.output()).bytes());
    }
  }

  /**
   * Runs the job, and does the work while its output exists.
   *
   * @throws ToolFailureException unless the tool exits with 0 within its limits
   */
  static <T> T use(Session session, Tool tool, Job job, Function<Run, T> work) {
    try (Run run = session.runner().run(job)) {
      Optional<String> crash = ToolCrash.of(tool, run);
      if (crash.isPresent() || !run.succeeded()) {
        session.scratch().requireSpace();
        throw new ToolFailureException(crash.orElse(tool + " " + run.exit()), run.errors());
      }
      return work.apply(run);
    }
  }
}
