package judge.author;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import judge.build.Tool;
import judge.files.JudgeFault;
import judge.judging.Session;
import judge.judging.ToolFailure;
import judge.process.Run;
import judge.process.Scratch;
import org.jspecify.annotations.Nullable;

/** Runs the programs whose output is data: generators and reference solutions. */
public final class Helpers {

  private Helpers() {}

  /**
   * What the tool prints.
   *
   * @throws ToolFailure unless it exits with 0 within its limits
   */
  public static byte[] output(
      Session session, Tool tool, List<String> arguments, @Nullable Path input) {
    try (Scratch.Folder folder = session.scratch().newFolder();
        Run run = session.runner().run(tool.job(arguments, folder.path(), input));
        InputStream output = run.output().open()) {
      if (!run.succeeded()) {
        throw new ToolFailure(tool.breakdown(run).orElse(tool + " " + run.exit()), run.errors());
      }
      return output.readAllBytes();
    } catch (IOException e) {
      throw new JudgeFault("cannot read the output of " + tool, e);
    }
  }
}
