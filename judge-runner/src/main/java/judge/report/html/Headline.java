package judge.report.html;

import java.util.List;
import java.util.StringJoiner;
import judge.model.problem.Verdict;
import judge.model.result.Finding;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.model.timing.Figures;
import judge.model.timing.Ratio;
import judge.model.timing.SolutionTiming;
import judge.model.timing.SpeedComparison;
import judge.model.timing.Timings;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** The outcome of the whole command, for the top of the page. */
record Headline(Badge badge, String text, String counts) {

  static Headline of(Results results, @Nullable Timings timings) {
    Badge badge =
        results.interrupted()
            ? Badge.INTERRUPTED
            : switch (results.exitStatus()) {
              case 0 -> Badge.OK;
              case 1 -> Badge.FAILED;
              default -> Badge.FAULT;
            };
    String text = timings == null ? text(results.solutions(), false) : text(timings);
    return new Headline(
        badge, Character.toUpperCase(text.charAt(0)) + text.substring(1), counts(results));
  }

  /** The answer to what was asked: is it slower than before, which is faster, or will it fit. */
  private static String text(Timings timings) {
    List<SolutionTiming> all = timings.solutions();
    SpeedComparison pair = all.size() == 2 ? all.get(1).comparison() : null;
    if (timings.findings().stream().anyMatch(one -> one.status() == Finding.Status.FAILED)) {
      return "slower than the baseline allows";
    } else if (pair != null) {
      Ratio.Difference difference = pair.total().difference();
      return difference == Ratio.Difference.UNCLEAR
          ? difference + " between A and B in total time"
          : "B is "
              + difference
              + ": it takes "
              + Figures.times(pair.total().value())
              + " the time of A";
    } else if (all.size() == 1) {
      return Text.line(all.get(0).fit().map(fit -> fit + ": ").orElse("") + all.get(0).summary());
    }
    return text(timings.results().solutions(), true);
  }

  private static String text(List<SolutionResult> solutions, boolean timed) {
    if (solutions.isEmpty()) {
      return "no solution was judged";
    }
    SolutionResult first = solutions.get(0);
    if (solutions.size() == 1 && first.expectation() == null) {
      return !first.complete()
          ? "stopped before the last case"
          : first.verdict().meaning()
              + first
                  .firstFailure()
                  .map(failed -> " on case " + Text.line(failed.name()))
                  .orElse("")
              + (first.score() == null
                  ? ""
                  : ", score "
                      + Text.score(
                          first.score(), first.problem().root().grading().points().highest()));
    }
    return solutions.stream().filter(SolutionResult::passed).count()
        + " of "
        + Units.count(solutions.size(), "solution")
        + (first.expectation() != null
            ? " as expected"
            : timed ? " accepted and timed" : " accepted");
  }

  private static String counts(Results results) {
    long judged = 0;
    long accepted = 0;
    for (SolutionResult result : results.solutions()) {
      judged += result.cases().size();
      accepted += result.cases().stream().filter(one -> one.verdict() == Verdict.AC).count();
    }
    StringJoiner counts = new StringJoiner(" · ");
    counts.add(Units.count(judged, "case") + " judged, " + accepted + " accepted");
    for (Finding.Status status : List.of(Finding.Status.FAILED, Finding.Status.SKIPPED)) {
      long count = results.findings().stream().filter(one -> one.status() == status).count();
      if (count > 0) {
        counts.add(
            Units.count(count, "check")
                + (status == Finding.Status.FAILED ? " failed" : " skipped"));
      }
    }
    return counts.toString();
  }
}
