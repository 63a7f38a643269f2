package judge.model.timing;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * What came of timing one solution.
 *
 * @param cases the timed cases by name, in case order; empty for a wrong solution
 * @param startUp the runs of an empty program in its language
 * @param memoryAllowed the memory limit, with what its runtime may use beside that
 * @param comparison against the first accepted solution, unless it is that one
 * @param shortfall why the cases may be smaller than the real tests; null if nothing says so
 */
public record SolutionTiming(
    SolutionResult result,
    Map<String, RunSeries> cases,
    @Nullable RunSeries startUp,
    long memoryAllowed,
    @Nullable SpeedComparison comparison,
    @Nullable SpeedComparison baseline,
    @Nullable String shortfall) {
  public static final Set<Verdict> OVER_A_LIMIT = Set.of(Verdict.TLE, Verdict.MLE);
  // A real judge's machine may well be half as fast; memory differs far less between machines.
  private static final double SAFE_TIME = 0.5;
  private static final double SAFE_MEMORY = 0.9;

  /** How a solution stands to its limits. */
  public enum Fit {
    SAFE,
    CLOSE,
    OVER;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Empty for a solution that is wrong, or that was not timed on every case. */
  public Optional<Fit> fit() {
    if (OVER_A_LIMIT.contains(result.verdict()) || (!cases.isEmpty() && overLimit().isPresent())) {
      return Optional.of(Fit.OVER);
    } else if (!result.outcome().isFull()
        || cases.isEmpty()
        || cases.size() + failedCases().size() < result.cases().size()) {
      return Optional.empty();
    }
    boolean slow = cases.values().stream().anyMatch(series -> share(series) > SAFE_TIME);
    return slow || nearMemoryLimit()
        ? Optional.of(Fit.CLOSE)
        : onlySamples() || shortfall != null ? Optional.empty() : Optional.of(Fit.SAFE);
  }

  /** Samples are small, so their times say nothing of the real tests'. */
  public boolean onlySamples() {
    return !result.cases().isEmpty()
        && result.cases().stream().allMatch(one -> one.testCase().isSample());
  }

  /** The cases that failed. A scored problem may accept a solution that has some. */
  public List<CaseResult> failedCases() {
    return result.cases().stream().filter(one -> one.verdict().failed()).toList();
  }

  /** The first case on which it exceeded the time or memory limit. */
  public Optional<CaseResult> overLimit() {
    return failedCases().stream().filter(one -> OVER_A_LIMIT.contains(one.verdict())).findFirst();
  }

  /** What stands in place of a failed case's time, as in "over 2 s". */
  public String inPlaceOfTime(CaseResult failed) {
    return switch (failed.verdict()) {
      case TLE -> "over " + Units.time(result.limits().time());
      case MLE -> "over " + Units.size(result.limits().memory());
      default -> "no time";
    };
  }

  /** The case with the highest median time. */
  public Optional<String> slowest() {
    return cases.entrySet().stream()
        .max(Comparator.comparingDouble(entry -> entry.getValue().time().median()))
        .map(Map.Entry::getKey);
  }

  /** The median time as a share of the limit. */
  public double share(RunSeries series) {
    return series.time().median() / result.limits().time().toMillis();
  }

  /** The reason for its fit or its verdict, in a line. */
  public String summary() {
    Outcome outcome = result.outcome();
    if (outcome.isInterrupted()) {
      return "interrupted in the warm-up";
    } else if (outcome.verdict() == Verdict.NJ) {
      return "timed, but a case has no answer, so the output may be wrong" + shortOfTheBounds();
    } else if (cases.isEmpty()) {
      return outcome.summary()
          + (outcome.isFull() ? ", and interrupted before any timed run" : ", so it has no time");
    } else if (!outcome.isFull() && outcome.kind() != Outcome.Kind.PARTIAL) {
      return outcome.summary() + "; the smaller inputs were timed";
    }
    RunSeries series = requireNonNull(cases.get(slowest().orElseThrow()));
    return (outcome.isFull() ? "" : outcome.summary() + "; ")
        + (failedCases().isEmpty() ? "" : "of the cases that it passes, ")
        + "the slowest case"
        + (cases.size() + failedCases().size() < result.cases().size() ? " so far, " : ", ")
        + slowest().orElseThrow()
        + ", takes "
        + Figures.millis(series.time().median())
        + ", "
        + Figures.percent(share(series))
        + " of the "
        + Units.time(result.limits().time())
        + " limit"
        + (nearMemoryLimit()
            ? "; memory peaks at " + Units.size(peakMemory()) + " of " + Units.size(memoryAllowed)
            : "")
        + (onlySamples()
            ? "; these are only samples, so try --scale or 'judge hack' for the largest inputs"
            : shortOfTheBounds());
  }

  private String shortOfTheBounds() {
    return shortfall == null ? "" : "; short of the bounds: " + shortfall;
  }

  public SolutionTiming against(@Nullable SpeedComparison earlier) {
    return new SolutionTiming(
        result, cases, startUp, memoryAllowed, comparison, earlier, shortfall);
  }

  private boolean nearMemoryLimit() {
    return peakMemory() > SAFE_MEMORY * memoryAllowed;
  }

  private long peakMemory() {
    return cases.values().stream()
        .mapToLong(series -> Objects.requireNonNullElse(series.memory(), 0L))
        .max()
        .orElse(0);
  }
}
