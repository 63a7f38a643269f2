package judge.model.problem;

/**
 * A part of a problem that {@code verify} cannot check, and why.
 *
 * @param solution whether it is one of the jury's solutions
 */
public record SkippedCheck(String subject, String reason, boolean solution) {
  public SkippedCheck(String subject, String reason) {
    this(subject, reason, /* solution= */ false);
  }

  public static SkippedCheck ofSolution(String subject, String reason) {
    return new SkippedCheck(subject, reason, /* solution= */ true);
  }
}
