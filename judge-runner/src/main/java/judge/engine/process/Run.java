package judge.engine.process;

import judge.model.result.Usage;
import judge.support.text.Units;

/**
 * What came of a {@link Job}. Closing it discards the output.
 *
 * @param errors the start and the end of its standard error
 */
public record Run(
    Exit exit,
    ExceededLimit stop,
    Usage usage,
    OutputBuffer output,
    String errors,
    Diagnosis diagnosis)
    implements AutoCloseable {

  public Run(Exit exit, ExceededLimit stop, Usage usage, OutputBuffer output, String errors) {
    this(exit, stop, usage, output, errors, Diagnosis.NONE);
  }

  /** Whether it ran to its end and exited with 0. */
  public boolean succeeded() {
    return stop == ExceededLimit.NONE && exit.succeeded();
  }

  /** How it ended, in words that name the limit if one ended it. */
  public String ending(ResourceLimits budget) {
    return switch (stop) {
      case NONE -> exit.toString();
      case CPU -> "stopped at the CPU time limit of " + Units.time(budget.cpu());
      case WALL -> "stopped at the wall-clock cap of " + Units.time(budget.wall());
      case MEMORY -> "stopped at the memory limit of " + Units.size(budget.memory());
      case OUTPUT -> "stopped at the output limit of " + Units.size(budget.output());
      case FILES -> "stopped at the limit of " + Units.size(budget.files()) + " on files written";
    };
  }

  @Override
  public void close() {
    output.close();
  }
}
