package judge.model.problem;

/**
 * How far the jury's solutions should stay from the time limit. A factor of 1 asks for nothing.
 *
 * @param fast the limit should be at least this many times the time of a solution that must meet it
 * @param slow a solution that must exceed the limit should take at least this many times the limit
 */
public record TimeMargins(double fast, double slow) {
  public static final TimeMargins DEFAULT = new TimeMargins(1.5, 1);
}
