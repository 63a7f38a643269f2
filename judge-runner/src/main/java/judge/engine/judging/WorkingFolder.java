package judge.engine.judging;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.check.Feedback;
import judge.engine.compile.InputStates;
import judge.engine.compile.Program;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.model.problem.JudgingRules;
import judge.model.problem.Limits;
import judge.model.problem.NamedFiles;
import judge.model.problem.Problem;
import judge.support.files.Scratch;
import org.jspecify.annotations.Nullable;

/** The folder in which a solution runs once, with the files that its problem puts there. */
public final class WorkingFolder implements AutoCloseable {
  private final Scratch scratch;
  private final Program program;
  private final NamedFiles named;
  private final Path path;
  private final boolean holdsFiles;
  private final Path callersFolder;

  public WorkingFolder(Session session, Problem problem, Program program) {
    this.scratch = session.scratch();
    this.program = program;
    this.named = problem.tools().interactor() == null ? problem.namedFiles() : NamedFiles.NONE;
    this.path = scratch.borrowFolder();
    this.callersFolder = session.environment().folder();
    // The sandbox would give a run whose files nobody reads a folder of its own.
    boolean watched =
        !program.ready()
            && (problem.judging().has(JudgingRules.Rule.NO_FILE_WRITING)
                || problem.judging().has(JudgingRules.Rule.OUTPUT_LIMIT_COUNTS_ALL));
    this.holdsFiles = addOwnFiles(problem, program, path) || named.any() || watched;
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
    // Whatever has another time afterwards was written by the program.
    (holdsFiles || !job.folder().equals(path) ? InputStates.entries(path) : List.<Path>of())
        .forEach(entry -> entry.toFile().setLastModified(0));
    path.toFile().setLastModified(0);
    return holdsFiles && program.ready()
        ? job.withCommand(job.command().stream().map(this::fromCallersFolder).toList())
        : job;
  }

  /** A user's command, such as python3 a.py, names its files from the folder it was typed in. */
  private String fromCallersFolder(String word) {
    File file = new File(callersFolder.toFile(), word);
    return !word.isEmpty()
            && !word.equals(named.input())
            && !word.equals(named.output())
            && file.exists()
        ? file.getPath()
        : word;
  }

  boolean wasWrittenTo() {
    return path.toFile().lastModified() != 0 || written().findAny().isPresent();
  }

  /** The size of the files that the run created or changed. */
  long writtenBytes() {
    return written().filter(Feedback::wrote).mapToLong(file -> file.toFile().length()).sum();
  }

  private Stream<Path> written() {
    try (Stream<Path> all = Files.walk(path)) {
      return all.filter(entry -> entry.toFile().lastModified() != 0).toList().stream();
    } catch (IOException | UncheckedIOException e) {
      return Stream.of(path);
    }
  }

  /**
   * Fails if a run may have failed because the disk was full, even if it then removed its files.
   */
  void requireSpace(Limits limits, String errors) {
    boolean tried =
        errors.contains("No space left on device")
            || errors.contains("ENOSPC")
            || path.toFile().lastModified() != 0;
    scratch.requireSpace(tried ? program.budget(limits).files() : 0);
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
