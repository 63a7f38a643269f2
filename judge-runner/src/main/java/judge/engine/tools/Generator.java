package judge.engine.tools;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import judge.engine.check.Feedback;
import judge.engine.compile.Tool;
import judge.engine.judging.Output;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.process.Job;
import judge.model.problem.Problem;
import judge.model.problem.ToolCall;
import judge.support.files.AtomicFile;
import judge.support.files.FileNames;
import judge.support.files.Folders;

/** A program that makes inputs from its arguments. Safe for many threads. */
public final class Generator {
  private static final String FROM_GENERATORS =
      "mkdir -p generators && ln -s \"$1\" generators/.run && shift && exec generators/.run \"$@\"";

  private final Session session;
  private final Tool tool;
  private final Problem problem;

  /**
   * @throws ToolFailureException if it does not compile
   */
  public Generator(Session session, Problem problem, Path source) {
    this.session = session;
    this.problem = problem;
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
    return run(arguments, (printed, folder) -> printed.bytes());
  }

  /** Saves what it prints as a file. */
  void print(List<String> arguments, Path target) {
    run(
        arguments,
        (printed, folder) -> {
          printed.copyTo(target);
          return target;
        });
  }

  /**
   * Saves the files that it writes in its working folder. BAPCtools lets it print NAME.in instead.
   *
   * @param retries the arguments to try in turn while it fails within its limits
   */
  void writeFiles(
      List<String> arguments, List<List<String>> retries, Path targetFolder, String wanted) {
    for (int tried = 0; ; tried++) {
      try {
        writeFiles(tried == 0 ? arguments : retries.get(tried - 1), targetFolder, wanted);
        return;
      } catch (ToolFailureException e) {
        if (tried == retries.size() || e.isOverLimit()) {
          throw e;
        }
      }
    }
  }

  private void writeFiles(List<String> arguments, Path targetFolder, String wanted) {
    Set<String> given = given(arguments).keySet();
    run(
        arguments,
        (printed, folder) -> {
          for (Path file : Folders.list(folder)) {
            if (Feedback.wrote(file)
                && (FileNames.base(file).equals(wanted) || !given.contains(FileNames.base(file)))) {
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

  private <T> T run(List<String> arguments, BiFunction<Output, Path, T> work) {
    Map<String, Path> given = given(arguments);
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
          job(arguments, folder),
          run -> work.apply(Output.of(run.output()), folder));
    } finally {
      session.scratch().giveBack(folder);
    }
  }

  /** BAPCtools' validation.h makes one program a generator if it is started from generators/. */
  private Job job(List<String> arguments, Path folder) {
    Job job = tool.job(arguments, folder, null);
    boolean looksAtItsPath =
        tool.source().startsWith(problem.folder().resolve("generators"))
            && tool.program().language().family().hasHeaders()
            && !FileNames.WINDOWS;
    return !looksAtItsPath
        ? job
        : job.withCommand(
            Stream.concat(Job.ofShell(FROM_GENERATORS).command().stream(), job.command().stream())
                .toList());
  }

  /** The data that it finds in its working folder, under the names that its arguments use. */
  private Map<String, Path> given(List<String> arguments) {
    Map<String, Path> given = new HashMap<>();
    problem.tools().dataFiles().forEach(file -> given.put(FileNames.base(file), file));
    new ToolCall(tool.source(), arguments)
        .dataFiles(problem.folder())
        .forEach(
            (word, path) -> {
              Path name = Path.of(word).normalize();
              if (name.getRoot() == null && !name.startsWith("..")) {
                filesAt(path)
                    .forEach(
                        file -> given.put(name.resolve(path.relativize(file)).toString(), file));
              }
            });
    return given;
  }

  /** A file itself, or those under a folder. */
  static List<Path> filesAt(Path path) {
    return Files.isDirectory(path) ? Folders.filesUnder(path) : List.of(path);
  }
}
