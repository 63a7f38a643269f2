package judge.engine.judging;

/**
 * How to judge.
 *
 * @param transcript whether a failed interactive case shows who said what
 * @param trustEqualBytes whether an output that is the answer, byte for byte, skips the checker
 */
public record JudgingMode(Reach reach, boolean transcript, boolean trustEqualBytes) {
  public static final JudgingMode DEFAULT =
      new JudgingMode(Reach.AS_THE_PROBLEM_SAYS, false, false);

  /**
   * Which cases are still run after one has failed. None of these changes an indexed problem's
   * verdict.
   */
  public enum Reach {
    FIRST_FAILURE,
    AS_THE_PROBLEM_SAYS,
    ALL_CASES
  }

  public JudgingMode with(Reach other) {
    return new JudgingMode(other, transcript, trustEqualBytes);
  }
}
