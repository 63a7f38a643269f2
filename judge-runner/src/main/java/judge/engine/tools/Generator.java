package judge.engine.tools;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import judge.engine.check.Feedback;
import judge.engine.compile.Tool;
import judge.engine.judging.Output;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.model.problem.Problem;
import judge.support.files.AtomicFile;
import judge.support.files.FileNames;
import judge.support.files.Folders;

/** A program that makes inputs from its arguments. Safe for many threads. */
public final class Generator {
  private final Session session;
  private final Tool tool;

  /**
   * @throws ToolFailureException if it does not compile
   */
  public Generator(Session session, Problem problem, Path source) {
    this.session = session;
    this.tool = session.tool(problem, "generator", source);
  }

  public Tool tool() {
    return tool;
  }

  /**
   * What it prints when given exactly these arguments.
   *
   * @throws ToolFailureException if it crashes or exceeds a limit
   */
  public byte[] input(List<String> arguments) {
    return run(arguments, Map.of(), (printed, folder) -> printed.bytes());
  }

  /** Saves what it prints as a file. */
  void print(List<String> arguments, Map<String, Path> given, Path target) {
    run(
        arguments,
        given,
        (printed, folder) -> {
          printed.copyTo(target);
          return target;
        });
  }

  /**
   * Saves the files that it writes in its working folder. BAPCtools lets it print NAME.in instead.
   */
  void writeFiles(List<String> arguments, Path targetFolder, String wanted) {
    run(
        arguments,
        Map.of(),
        (printed, folder) -> {
          for (Path file : Folders.list(folder)) {
            if (Feedback.wrote(file)) {
              Output.ofWritten(file).copyTo(targetFolder.resolve(FileNames.base(file)));
            }
          }
          if (wanted.endsWith(".in")
              && printed.size() > 0
              && !Files.exists(targetFolder.resolve(wanted))) {
            printed.copyTo(targetFolder.resolve(wanted));
          }
          return targetFolder;
        });
  }

  private <T> T run(
      List<String> arguments, Map<String, Path> given, BiFunction<Output, Path, T> work) {
    Path folder = session.scratch().borrowFolder();
    try {
      given.forEach(
          (name, file) -> AtomicFile.write(folder.resolve(name), out -> Files.copy(file, out)));
      if (!given.isEmpty()) {
        Folders.open(folder, /* write= */ true);
      }
      return ToolOutput.use(
          session,
          tool,
          tool.job(arguments, folder, null),
          run -> work.apply(Output.of(run.output()), folder));
    } finally {
      session.scratch().giveBack(folder);
    }
  }
}
