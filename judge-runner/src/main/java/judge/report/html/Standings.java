package judge.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.model.timing.SolutionTiming;
import judge.model.timing.Timings;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** The table of a problem's solutions: a row for each, with its verdict and its worst figures. */
record Standings(List<Row> rows, boolean verifying, boolean scored, boolean timed) {

  /**
   * @param status whether it is as expected, or how it fits the limits
   * @param link the id of the card that explains its verdict; empty if there is none
   */
  record Row(
      SolutionColumn entry,
      String about,
      @Nullable Badge status,
      String expected,
      Badge verdict,
      String link,
      String where,
      String score,
      String passed,
      @Nullable Meter time,
      @Nullable Meter memory,
      List<String> mismatches) {}

  static Standings of(
      List<SolutionColumn> entries, Failures.Shown failures, @Nullable Timings timings) {
    List<Row> rows = new ArrayList<>();
    for (SolutionColumn entry : entries) {
      rows.add(row(entry, failures, timings == null ? null : timings.solutions().get(rows.size())));
    }
    SolutionResult first = entries.get(0).result();
    return new Standings(
        rows,
        first.expectation() != null,
        first.problem().scoring()
            || entries.stream().anyMatch(entry -> entry.result().score() != null),
        timings != null);
  }

  private static Row row(
      SolutionColumn entry, Failures.Shown failures, @Nullable SolutionTiming timed) {
    SolutionResult result = entry.result();
    SolutionResult.Expectation expectation = result.expectation();
    Badge status = timed == null ? null : timed.fit().map(Badge::of).orElse(null);
    if (expectation != null) {
      status =
          !expectation.met() ? Badge.FAILED : expectation.checked() ? Badge.OK : Badge.UNCHECKED;
    }
    long accepted =
        result.cases().stream().filter(one -> one.outcome() == Outcome.Kind.FULL).count();
    return new Row(
        entry,
        about(result),
        status,
        expectation == null ? "" : TextLines.line(expectation.expected()),
        Badge.of(result),
        failures.link(result.decidingCase().map(Object.class::cast).orElse(result)),
        result.decidingCase().map(first -> TextLines.line(first.name())).orElse(""),
        TextLines.score(result.score(), result.problem().fullScore()),
        accepted + " of " + result.problem().cases().size(),
        exceeded(timed, Verdict.TLE)
            .orElse(
                Meter.time(result.slowest().map(CaseResult::usage).orElse(null), result.limits())),
        exceeded(timed, Verdict.MLE).orElse(Meter.memory(entry.peakMemory(), result.limits())),
        expectation == null
            ? List.of()
            : expectation.mismatches().stream().limit(10).map(TextLines::line).toList());
  }

  /** A case that exceeded a limit has no timed figure, yet it is the worst one. */
  private static Optional<Meter> exceeded(@Nullable SolutionTiming timed, Verdict verdict) {
    return timed == null
        ? Optional.empty()
        : timed.failedCases().stream()
            .filter(one -> one.verdict() == verdict)
            .findFirst()
            .map(one -> new Meter(timed.inPlaceOfTime(one), "100", ""));
  }

  /** Its language, and its limits where they are not the problem's. */
  private static String about(SolutionResult result) {
    StringJoiner about = new StringJoiner(", ");
    if (!result.language().isEmpty()) {
      about.add(TextLines.line(result.language()));
    }
    if (!result.limits().equals(result.problem().limits().general())) {
      about.add(Units.time(result.limits().time())).add(Units.size(result.limits().memory()));
    }
    return about.toString();
  }
}
