package judge.engine.process;

import io.soabase.recordbuilder.core.RecordBuilder;
import judge.model.result.Usage;
import judge.support.text.Units;

/**
 * What came of a {@link Job}. Closing it discards the output.
 *
 * @param errors the start and the end of its standard error
 */
@RecordBuilder
public record Run(
    Exit exit,
    ExceededLimit stop,
    Usage usage,
    OutputBuffer output,
    String errors,
    long errorBytes,
    Diagnosis diagnosis)
    implements AutoCloseable, RunBuilder.With {

  public Run(Exit exit, ExceededLimit stop, Usage usage, OutputBuffer output, String errors) {
    this(exit, stop, usage, output, errors, errors.length(), Diagnosis.NONE);
  }

  /** Whether it ran to its end and exited with 0. */
  public boolean succeeded() {
    return stop == ExceededLimit.NONE && exit.succeeded();
  }

  /**
   * The same run, stopped at the limit on files if SIGXFSZ ended it and the host has set no lower
   * one.
   */
  public Run withFileLimitSeen() {
    return stop == ExceededLimit.NONE
            && exit.signal() == Exit.SIGXFSZ
            && diagnosis.hostLimit().isEmpty()
        ? withStop(ExceededLimit.FILES)
        : this;
  }

  /** How it ended, in words that name the limit if one ended it. */
  public String ending(ResourceLimits limits) {
    return switch (stop) {
      case NONE -> exit.toString();
      case CPU -> "stopped at the CPU time limit of " + Units.time(limits.cpu());
      case WALL -> "stopped at the wall-clock cap of " + Units.time(limits.wall());
      case STUCK -> "stopped while every side of the dialogue waited";
      case MEMORY -> "stopped at the memory limit of " + Units.size(limits.memory());
      case OUTPUT -> "stopped at the output limit of " + Units.size(limits.output());
      case FILES -> "stopped at the limit of " + Units.size(limits.files()) + " on files written";
    };
  }

  @Override
  public void close() {
    output.close();
  }

  /** Whether it was stopped because it only waited. */
  public boolean waited() {
    return stop == ExceededLimit.WALL || stop == ExceededLimit.STUCK;
  }
}
