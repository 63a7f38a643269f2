package judge.engine.process;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * One program to run.
 *
 * @param command its words; the first is a full path
 * @param input its standard input, of which it gets a copy; null for none
 * @param reads the files and folders that it needs beyond the system's, if it is sandboxed
 * @param programFolder the folder of its build, if it must not be able to leave anything there
 */
public record Job(
    List<String> command,
    Map<String, String> environment,
    Path folder,
    Use use,
    @Nullable Path input,
    ResourceLimits limits,
    List<Path> reads,
    @Nullable Path programFolder) {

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
    this(command, environment, folder, use, input, limits, reads, null);
  }

  /** A short shell script of the judge's own, which needs no files or variables. */
  public static Job ofShell(String script, String... arguments) {
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", script, "judge"));
    command.addAll(List.of(arguments));
    Duration timeout = Duration.ofSeconds(20);
    ResourceLimits limits =
        new ResourceLimits(
            timeout, timeout, Units.GIB, 8 * Units.MIB, Units.MIB, Units.MIB, Units.MIB);
    return new Job(command, Map.of(), Path.of("/"), Use.CALLERS, null, limits, List.of());
  }

  /**
   * The same job, run from a copy of its build that no other run has changed. The copy's path
   * replaces the folder's in the command and the variables.
   */
  public Job withProgramFolder(Path build) {
    return new Job(command, environment, folder, use, input, limits, reads, build);
  }

  public Job withCommand(List<String> words) {
    return new Job(words, environment, folder, use, input, limits, reads, programFolder);
  }

  public Job withEnvironment(Map<String, String> variables) {
    return new Job(command, variables, folder, use, input, limits, reads, programFolder);
  }

  public Job withFolder(Path working, Use newUse) {
    return new Job(command, environment, working, newUse, input, limits, reads, programFolder);
  }

  public Job withInput(@Nullable Path file) {
    return new Job(command, environment, folder, use, file, limits, reads, programFolder);
  }

  public Job withLimits(ResourceLimits newLimits) {
    return new Job(command, environment, folder, use, input, newLimits, reads, programFolder);
  }

  /** The same job, with a wall cap that allows for all the time it may wait on its partner. */
  public Job outlasting(Job partner) {
    return withLimits(
        new ResourceLimits(
            limits.cpu(),
            limits.cpu().plus(partner.limits.wall()),
            limits.memory(),
            limits.stack(),
            limits.output(),
            limits.errors(),
            limits.files()));
  }
}
