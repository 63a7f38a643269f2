package judge.engine.process;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/**
 * Copies of a job's input and build, for one run. A program can open /dev/stdin for writing or
 * write beside itself, and neither may reach the user's case or the next run.
 */
public final class PrivateFiles implements AutoCloseable {
  /** The copy of an input, and how it is removed. */
  public record InputCopy(Path path, Runnable remove) {}

  private final Job job;
  private final ProgramCopies programs;
  private final @Nullable InputCopy input;
  private ProgramCopies.@Nullable Copy program;

  PrivateFiles(Job job, Function<Path, InputCopy> copier, ProgramCopies programs) {
    this.job = job;
    this.programs = programs;
    input = job.input() == null ? null : copier.apply(job.input());
    if (job.programFolder() != null) {
      program = programs.borrow(job.programFolder());
    }
  }

  /** Files.copy would also carry over permissions, which a sandboxed user may lack. */
  static InputCopy copy(Path from, Path to) {
    try (FileInputStream in = new FileInputStream(from.toFile());
        FileOutputStream out = new FileOutputStream(to.toFile())) {
      byte[] buffer = new byte[Math.max(512, Math.min(in.available(), 1 << 18))];
      for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
        out.write(buffer, 0, count);
      }
      return new InputCopy(to, () -> Folders.delete(to));
    } catch (IOException e) {
      Folders.delete(to);
      throw new JudgeFaultException("cannot copy " + FileNames.shown(from) + " to " + to, e);
    }
  }

  /** The job, with the copies in place of the originals. */
  public Job job() {
    Job reading = input == null ? job : job.withInput(input.path());
    if (program == null) {
      return reading;
    }
    String from = program.original().toString();
    String to = program.folder().toString();
    List<String> command = new ArrayList<>();
    for (String word : job.command()) {
      command.add(word.replace(from, to));
    }
    Map<String, String> variables = new HashMap<>(job.environment());
    variables.replaceAll((name, value) -> value.replace(from, to));
    return reading.withCommand(command).withEnvironment(variables);
  }

  /** The run, with the build's own folder named in its standard error. */
  Run withOriginalPaths(Run run) {
    return program == null || run.errors().isEmpty()
        ? run
        : run.withErrors(
            run.errors().replace(program.folder().toString(), program.original().toString()));
  }

  @Override
  public void close() {
    if (input != null) {
      input.remove().run();
    }
    if (program != null) {
      programs.giveBack(program);
    }
  }
}
