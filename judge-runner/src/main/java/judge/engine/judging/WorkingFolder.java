package judge.engine.judging;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.check.Feedback;
import judge.engine.compile.Program;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.model.problem.JudgingRules;
import judge.model.problem.Limits;
import judge.model.problem.NamedFiles;
import judge.model.problem.Problem;
import judge.support.files.Invocation;
import judge.support.files.Scratch;
import org.jspecify.annotations.Nullable;

/** The folder in which a solution runs once, with the files that its problem puts there. */
public final class WorkingFolder implements AutoCloseable {
  private final Scratch scratch;
  private final Program program;
  private final NamedFiles named;
  private final Path path;
  private final boolean holdsFiles;

  public WorkingFolder(Session session, Problem problem, Program program) {
    this.scratch = session.scratch();
    this.program = program;
    this.named = problem.tools().interactor() == null ? problem.namedFiles() : NamedFiles.NONE;
    this.path = scratch.borrowFolder();
    this.holdsFiles = addOwnFiles(problem, program, path) || named.any();
  }

  /**
   * Copies a program's own files into a folder if the problem asks for that, and says if it did.
   */
  public static boolean addOwnFiles(Problem problem, Program program, Path folder) {
    if (!problem.judging().has(JudgingRules.Rule.OWN_FILES_IN_WORKING_FOLDER)) {
      return false;
    }
    Map<String, Path> files = program.ownFiles();
    files.forEach((name, file) -> CleanFiles.copy(file, folder.resolve(name)));
    return !files.isEmpty();
  }

  /** The job that runs the program here. An interactive one has no input. */
  public Job job(List<String> arguments, Limits limits, @Nullable Path input) {
    Path standardInput = input;
    if (named.input() != null && input != null) {
      CleanFiles.copy(input, path.resolve(named.input()));
      standardInput = null;
    }
    Job job =
        program.job(
            arguments, limits, path, holdsFiles ? Job.Use.SHARED : Job.Use.SCRATCH, standardInput);
    return holdsFiles && program.ready()
        ? job.withCommand(job.command().stream().map(this::fromCallersFolder).toList())
        : job;
  }

  /** A user's command, such as python3 a.py, names its files from the folder it was typed in. */
  private String fromCallersFolder(String word) {
    File file = new File(Invocation.current().folder().toFile(), word);
    return !word.isEmpty()
            && !word.equals(named.input())
            && !word.equals(named.output())
            && file.exists()
        ? file.getPath()
        : word;
  }

  /** What the run gave as its output; empty if that is a named file which it did not write. */
  public Optional<Output> output(Run run) {
    if (named.output() == null) {
      return Optional.of(Output.of(run.output()));
    }
    Path file = path.resolve(named.output());
    return Feedback.wrote(file) && Files.isReadable(file)
        ? Optional.of(Output.ofWritten(file))
        : Optional.empty();
  }

  @Override
  public void close() {
    scratch.giveBack(path);
  }
}
