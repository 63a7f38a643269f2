package judge.engine.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One program to run.
 *
 * @param command its words; the first is a full path
 * @param input its standard input; null for none
 * @param reads what it needs to see beyond the system's folders, if it is sandboxed
 */
public record Job(
    List<String> command,
    Map<String, String> environment,
    Path folder,
    Use use,
    @Nullable Path input,
    ResourceLimits budget,
    List<Path> reads) {

  /** What the working folder is to the job. */
  public enum Use {
    /** The caller's own folder. */
    CALLERS,
    /** A scratch folder whose files nobody reads. */
    SCRATCH,
    /** A scratch folder that holds files for the job, or receives its results. */
    SHARED
  }

  /** The same job, with a wall cap that allows for all the time it may wait on its partner. */
  public Job outlasting(Job partner) {
    ResourceLimits longer =
        new ResourceLimits(
            budget.cpu(),
            budget.cpu().plus(partner.budget.wall()),
            budget.memory(),
            budget.stack(),
            budget.output(),
            budget.errors(),
            budget.files());
    return new Job(command, environment, folder, use, input, longer, reads);
  }
}
