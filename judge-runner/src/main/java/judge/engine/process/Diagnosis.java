package judge.engine.process;

import java.util.Optional;

/** What a runner can find out about a failed run. Asking may run the program a second time. */
public interface Diagnosis {
  Diagnosis NONE = new Diagnosis() {};

  /** Says which of the host's own limits (ulimit) may have caused the failure, if one may have. */
  default Optional<String> hostLimit() {
    return Optional.empty();
  }

  /**
   * Whether the system refused the program more memory than its limit allows: a failed malloc or
   * mmap, or static data too large to load.
   */
  default boolean memoryRefused() {
    return false;
  }
}
