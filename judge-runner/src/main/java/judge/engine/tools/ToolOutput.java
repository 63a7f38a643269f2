package judge.engine.tools;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import judge.engine.build.Tool;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.process.Run;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;
import org.jspecify.annotations.Nullable;

/** Runs the programs whose output is data: generators and reference solutions. */
public final class ToolOutput {

  private ToolOutput() {}

  /**
   * What the tool prints.
   *
   * @throws ToolFailureException unless it exits with 0 within its limits
   */
  public static byte[] output(
      Session session, Tool tool, List<String> arguments, @Nullable Path input) {
    try (Scratch.Folder folder = session.scratch().newFolder();
        Run run = session.runner().run(tool.job(arguments, folder.path(), input));
        InputStream output = run.output().open()) {
      if (!run.succeeded()) {
        throw new ToolFailureException(
            tool.breakdown(run).orElse(tool + " " + run.exit()), run.errors());
      }
      return output.readAllBytes();
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read the output of " + tool, e);
    }
  }
}
