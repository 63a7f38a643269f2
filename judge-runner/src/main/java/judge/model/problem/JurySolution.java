package judge.model.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import judge.support.text.Glob;
import org.jspecify.annotations.Nullable;

/**
 * A solution that a problem lists, with what must come of judging it.
 *
 * @param expected that expectation in a word, such as WA or partially_accepted
 * @param verdicts the verdicts that the solution as a whole may get
 * @param score what its score must be in a scoring problem
 * @param demands what single cases and groups must get
 * @param language the language that the package names for it, if it does
 * @param boundsTime whether it helps to derive the time limit where no demand says so
 */
public record JurySolution(
    Path source,
    String expected,
    Set<Verdict> verdicts,
    Score score,
    List<Demand> demands,
    @Nullable String language,
    boolean boundsTime) {

  /** How a score must stand to the best one possible. */
  public enum Score {
    ANY,
    BEST,
    BELOW_BEST
  }

  /**
   * A demand on the cases that a pattern matches, or on all of them.
   *
   * @param permitted every case's verdict is one of these
   * @param required some case's verdict is one of these
   * @param scores empty, or the least and the greatest score allowed
   * @param message text that some case's checker must have said
   * @param boundsTime whether these cases help to derive the time limit
   */
  public record Demand(
      @Nullable Glob cases,
      Set<Verdict> permitted,
      Set<Verdict> required,
      List<Double> scores,
      String message,
      boolean boundsTime) {
    public boolean covers(String name) {
      return cases == null || cases.matches(name);
    }
  }

  public static JurySolution of(Path source, Verdict verdict) {
    return new JurySolution(
        source,
        verdict.name(),
        Set.of(verdict),
        Score.ANY,
        List.of(),
        null,
        /* boundsTime= */ false);
  }
}
