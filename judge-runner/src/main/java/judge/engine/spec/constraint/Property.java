package judge.engine.spec.constraint;

import java.util.Optional;

/**
 * What the values of a group have together, such as being distinct or a tree. {@link PropertyKind}
 * lists the words for these.
 */
public non-sealed interface Property extends Constraint {
  Group group();

  /**
   * Starts on the values of one sub-test or row. The ranges hold the values that came before those.
   */
  Check check(Ranges ranges);

  /** Adds what it implies for the number of values, once every value has its bounds. */
  default void boundCount(Bounds bounds) {}

  /**
   * Asks for values that have it. Without this, values are drawn one by one until the check takes
   * them.
   */
  default void propose(Proposal proposal) {}

  /**
   * Whether values that were made as it proposed have it for certain, so that its check can be
   * spared.
   */
  default boolean isMetByProposal() {
    return false;
  }

  /**
   * Holds entries against a property as they come. An entry is a value and 0, a pair, or a longer
   * tuple's hash and its last value.
   */
  interface Check {
    default boolean allows(long first, long second) {
      return true;
    }

    void add(long first, long second);

    /** What is wrong with all the entries together, after the last. */
    default Optional<String> whatIsWrong() {
      return Optional.empty();
    }
  }
}
