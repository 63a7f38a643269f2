package judge.engine.search;

import java.util.Optional;

/** What a search does with an input. Safe for many threads. */
public interface Check {
  /**
   * Tries an input beside other work. Empty if it had to be skipped.
   *
   * @param validate whether a generator's input is validated even if it passes
   */
  Optional<TestedInput> test(Candidate candidate, boolean validate);

  /** Whether the result is worth stopping the search for. */
  default boolean isLead(TestedInput tested) {
    return tested.failed();
  }

  /** The failure that a lead comes to when nothing else is running, if it is one. */
  default Optional<TestedInput> confirm(TestedInput lead) {
    return Optional.of(lead);
  }

  /** False while it waits for a build, and for good if it cannot be made. */
  default boolean isReady() {
    return true;
  }

  /** A number that grows whenever the inputs that have passed turn out to prove nothing. */
  default int doubts() {
    return 0;
  }

  /** The programs under which its failures repeat. */
  Testers testers();
}
