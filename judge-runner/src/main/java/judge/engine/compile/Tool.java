package judge.engine.compile;

import java.nio.file.Path;
import java.util.List;
import judge.engine.process.Job;
import judge.model.problem.Limits;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/** One of a problem's own programs, with the limits that it runs under. */
public record Tool(String role, Path source, Program program, Limits limits) {

  /** The job that runs it in a folder that it may read and write. */
  public Job job(List<String> arguments, Path folder, @Nullable Path input) {
    return program.job(arguments, limits, folder, Job.Use.SHARED, input);
  }

  /** As in "the checker tools/Checker.java". */
  @Override
  public String toString() {
    return "the " + role + " " + FileNames.shown(source);
  }
}
