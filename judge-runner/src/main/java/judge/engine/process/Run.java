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

  public Run withErrors(String text) {
    return new Run(exit, stop, usage, output, text, diagnosis);
  }

  Run withDiagnosis(Diagnosis found) {
    return new Run(exit, stop, usage, output, errors, found);
  }

  /** The same run with this exit. SIGXFSZ means the limit on files, unless the host set a lower. */
  public Run withExit(Exit ending) {
    boolean files =
        stop == ExceededLimit.NONE
            && ending.signal() == Exit.SIGXFSZ
            && diagnosis.hostLimit().isEmpty();
    return new Run(ending, files ? ExceededLimit.FILES : stop, usage, output, errors, diagnosis);
  }

  /** How it ended, in words that name the limit if one ended it. */
  public String ending(ResourceLimits limits) {
    return switch (stop) {
      case NONE -> exit.toString();
      case CPU -> "stopped at the CPU time limit of " + Units.time(limits.cpu());
      case WALL -> "stopped at the wall-clock cap of " + Units.time(limits.wall());
      case MEMORY -> "stopped at the memory limit of " + Units.size(limits.memory());
      case OUTPUT -> "stopped at the output limit of " + Units.size(limits.output());
      case FILES -> "stopped at the limit of " + Units.size(limits.files()) + " on files written";
    };
  }

  @Override
  public void close() {
    output.close();
  }
}
