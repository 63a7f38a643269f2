package judge.model.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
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
 * @param boundsTime whether the time limit must leave room for it, where no demand says otherwise
 * @param subtasks for each subtask, the results that it may have: verdicts, or {@link #PARTIAL}
 */
@RecordBuilder
public record JurySolution(
    Path source,
    String expected,
    Set<Verdict> verdicts,
    Score score,
    List<Demand> demands,
    @Nullable String language,
    boolean boundsTime,
    Map<String, Set<String>> subtasks)
    implements JurySolutionBuilder.With {

  public static final String PARTIAL = "partial";

  public JurySolution(
      Path source,
      String expected,
      Set<Verdict> verdicts,
      Score score,
      List<Demand> demands,
      @Nullable String language,
      boolean boundsTime) {
    this(source, expected, verdicts, score, demands, language, boundsTime, Map.of());
  }

  /** A solution of which nothing is expected as a whole, but that it builds. */
  public static JurySolution ofSubtasks(
      Path source, String expected, Map<String, Set<String>> subtasks) {
    return new JurySolution(
        source,
        expected,
        EnumSet.complementOf(EnumSet.of(Verdict.CE, Verdict.JE)),
        Score.ANY,
        List.of(),
        null,
        /* boundsTime= */ false,
        subtasks);
  }

  public JurySolution scoring(double points) {
    return withDemands(
        List.of(
            new Demand(
                null,
                EnumSet.allOf(Verdict.class),
                EnumSet.allOf(Verdict.class),
                List.of(points, points),
                "",
                /* boundsTime= */ false)));
  }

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
   * @param boundsTime false keeps its times on these cases from bearing on the time limit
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

  /** Whether its time on this case is one that the time limit must leave room for. */
  public boolean mustBeFastOn(String name) {
    List<Demand> covering = demands.stream().filter(demand -> demand.covers(name)).toList();
    if (!covering.stream().allMatch(Demand::boundsTime)) {
      return false;
    }
    return boundsTime
        || covering.stream().anyMatch(demand -> !demand.permitted().contains(Verdict.TLE));
  }

  /** For each set of cases on one of which it must exceed the time limit, a test of their names. */
  public List<Predicate<String>> mustBeSlowAmong() {
    Set<Verdict> tooSlow = Set.of(Verdict.TLE);
    if (demands.isEmpty()) {
      return verdicts.equals(tooSlow) ? List.of(name -> true) : List.of();
    }
    return demands.stream()
        .filter(demand -> demand.boundsTime() && demand.required().equals(tooSlow))
        .<Predicate<String>>map(demand -> demand::covers)
        .toList();
  }

  public static JurySolution of(Path source, Verdict verdict) {
    return new JurySolution(
        source,
        verdict.name(),
        Set.of(verdict),
        Score.ANY,
        List.of(),
        null,
        /* boundsTime= */ verdict == Verdict.AC);
  }
}
