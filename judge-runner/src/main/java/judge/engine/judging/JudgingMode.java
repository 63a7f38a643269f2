package judge.engine.judging;

import java.util.EnumSet;
import java.util.Set;

/** How to judge. */
public record JudgingMode(Reach reach, Set<Option> options) {
  public static final JudgingMode DEFAULT = of(Reach.AS_THE_PROBLEM_SAYS);

  /** Which cases are still run after one has failed. None of these changes a verdict or a score. */
  public enum Reach {
    /** Only those that can still change the verdict or the score. */
    FIRST_FAILURE,
    AS_THE_PROBLEM_SAYS,
    ALL_CASES
  }

  /** What can be switched on. */
  public enum Option {
    /** Who said what in an interactive case is recorded, which slows each exchange. */
    TRANSCRIPT,
    /** The output and the dialogue of every case are kept, and more of its standard error. */
    VERBOSE,
    /** For the first few failures, the sub-test that failed is looked for. */
    FIND_SUB_TEST,
    /** An output that is the answer, byte for byte, skips the checker. */
    TRUST_EQUAL_BYTES,
    /**
     * The failures that a page explains are run again, for the output or dialogue that was not
     * kept.
     */
    REPLAY_FAILURES,
    /** No output is kept in a file, for when thousands of runs are expected to fail. */
    KEEP_NO_FILES
  }

  public static JudgingMode of(Reach reach, Option... options) {
    return new JudgingMode(reach, Set.of(options));
  }

  public JudgingMode with(Reach other) {
    return new JudgingMode(other, options);
  }

  public JudgingMode with(Option option) {
    Set<Option> more = EnumSet.of(option);
    more.addAll(options);
    return new JudgingMode(reach, more);
  }

  public boolean has(Option option) {
    return options.contains(option);
  }
}
