package judge.engine.process;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;
import org.jspecify.annotations.Nullable;

/**
 * Copies of a job's input and build, for one run. A program can open /dev/stdin for writing or
 * write beside itself, and neither may reach the user's case or the next run.
 */
public final class PrivateFiles implements AutoCloseable {
  private final Job job;
  private final ProgramCopies programs;
  private final @Nullable Path input;
  private ProgramCopies.@Nullable Copy program;

  PrivateFiles(Job job, Scratch scratch, ProgramCopies programs) {
    this.job = job;
    this.programs = programs;
    input = job.input() == null ? null : copy(job.input(), scratch.newPath());
    if (job.programFolder() != null) {
      program = programs.borrow(job.programFolder());
    }
  }

  /** Files.copy would also carry over permissions, which a sandboxed user may lack. */
  private static Path copy(Path from, Path to) {
    try (FileInputStream in = new FileInputStream(from.toFile());
        FileOutputStream out = new FileOutputStream(to.toFile())) {
      byte[] buffer = new byte[Math.max(512, Math.min(in.available(), 1 << 18))];
      for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
        out.write(buffer, 0, count);
      }
      return to;
    } catch (IOException e) {
      Folders.delete(to);
      throw new JudgeFaultException("cannot copy " + FileNames.shown(from) + " to " + to, e);
    }
  }

  /** The job, with the copies in place of the originals. */
  public Job job() {
    if (program == null) {
      return job.withInput(input);
    }
    String from = program.original().toString();
    String to = program.folder().toString();
    List<String> command = new ArrayList<>();
    for (String word : job.command()) {
      command.add(word.replace(from, to));
    }
    Map<String, String> variables = new HashMap<>(job.environment());
    variables.replaceAll((name, value) -> value.replace(from, to));
    return job.withInput(input).withCommand(command).withEnvironment(variables);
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
      Folders.delete(input);
    }
    if (program != null) {
      programs.giveBack(program);
    }
  }
}
