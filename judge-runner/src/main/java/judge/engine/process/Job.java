package judge.engine.process;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One program to run.
 *
 * @param command its words; the first is a full path
 * @param input its standard input, of which it gets a copy; null for none
 * @param reads the files and folders that it needs beyond the system's, if it is sandboxed
 * @param programFolder the folder of its build, if it has one. The job runs from a copy that no
 *     other run has changed, whose path replaces the folder's in the command and the variables
 * @param side its part in a dialogue with other jobs, if it has one
 */
@RecordBuilder
public record Job(
    List<String> command,
    Map<String, String> environment,
    Path folder,
    Use use,
    @Nullable Path input,
    ResourceLimits limits,
    List<Path> reads,
    @Nullable Path programFolder,
    boolean sandboxed,
    Dialogue.@Nullable Side side)
    implements JobBuilder.With {

  /** What the working folder is to the job. */
  public enum Use {
    /** The caller's own folder. */
    CALLERS,
    /** An empty scratch folder whose files nobody reads. */
    SCRATCH,
    /** A scratch folder that holds files for the job, or receives its results. */
    SHARED
  }

  public Job(
      List<String> command,
      Map<String, String> environment,
      Path folder,
      Use use,
      @Nullable Path input,
      ResourceLimits limits,
      List<Path> reads) {
    this(
        command,
        environment,
        folder,
        use,
        input,
        limits,
        reads,
        null,
        /* sandboxed= */ false,
        null);
  }

  /** A short shell script of the judge's own, which needs no files or variables. */
  public static Job ofShell(String script, String... arguments) {
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", script, "judge"));
    command.addAll(List.of(arguments));
    return new Job(
        command, Map.of(), Path.of("/"), Use.CALLERS, null, ResourceLimits.FOR_HELPERS, List.of());
  }

  /** The same job, with a wall cap that allows for all the time it may wait on its partner. */
  public Job outlasting(Job partner) {
    return withLimits(limits.withWall(limits.cpu().plus(partner.limits.wall())));
  }
}
