package judge.report.html;

import java.util.List;
import java.util.StringJoiner;
import judge.model.grade.Gradebook;
import judge.model.problem.Verdict;
import judge.model.result.Finding;
import judge.model.result.Outcome;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.model.timing.Figures;
import judge.model.timing.Ratio;
import judge.model.timing.SolutionTiming;
import judge.model.timing.SpeedComparison;
import judge.model.timing.Timings;
import judge.report.Report;
import judge.support.text.Units;

/** The outcome of the whole command, for the top of the page. */
record Headline(
    Badge badge, String text, String counts, List<String> unchecked, List<String> warnings) {
  static Headline of(Report report) {
    Results results = report.results();
    boolean partial =
        !results.unchecked().isEmpty()
            || results.solutions().stream().anyMatch(Headline::unchecked);
    Badge badge = badge(results.interrupted(), results.outcome());
    String text =
        report.timings() == null ? text(results.solutions(), "accepted") : text(report.timings());
    return new Headline(
        partial && badge.equals(Badge.OK) ? Badge.PARTLY_CHECKED : badge,
        Character.toUpperCase(text.charAt(0)) + text.substring(1),
        counts(results),
        results.unchecked().stream().map(TextLines::line).toList(),
        report.warnings().stream().map(TextLines::block).toList());
  }

  static Headline of(Gradebook book) {
    return new Headline(
        badge(book.interrupted(), book.outcome()),
        book.summary(),
        book.tally(),
        List.of(),
        book.notEntered().stream().map(TextLines::line).toList());
  }

  private static Badge badge(boolean interrupted, Outcome.Kind outcome) {
    return interrupted
        ? Badge.INTERRUPTED
        : switch (outcome) {
          case FULL -> Badge.OK;
          case PARTIAL -> Badge.PARTIAL;
          case FAILED -> Badge.FAILED;
          case INCOMPLETE -> Badge.NOT_JUDGED;
          case FAULT -> Badge.FAULT;
        };
  }

  private static boolean unchecked(SolutionResult result) {
    return result.expectation() != null && !result.expectation().checked();
  }

  /** The answer to what was asked: is it slower than before, which is faster, or will it fit. */
  private static String text(Timings timings) {
    List<SolutionTiming> all = timings.solutions();
    SpeedComparison pair =
        all.size() == 2 && all.stream().allMatch(one -> one.result().outcome().isFull())
            ? all.get(1).comparison()
            : null;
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
      return TextLines.line(
          all.get(0).fit().map(fit -> fit + ": ").orElse("") + all.get(0).summary());
    }
    return text(timings.results().solutions(), "accepted and timed");
  }

  private static String text(List<SolutionResult> solutions, String passedMeans) {
    if (solutions.isEmpty()) {
      return "no solution was judged";
    }
    SolutionResult first = solutions.get(0);
    if (solutions.size() == 1 && first.expectation() == null) {
      return first.outcome().isInterrupted()
          ? "stopped before the last case"
          : TextLines.line(first.summary());
    }
    long unchecked = solutions.stream().filter(Headline::unchecked).count();
    return solutions.stream()
            .filter(one -> one.standing() == Outcome.Kind.FULL && !unchecked(one))
            .count()
        + " of "
        + Units.count(solutions.size(), "solution")
        + " "
        + (first.expectation() != null ? "as expected" : passedMeans)
        + (unchecked == 0 ? "" : ", " + unchecked + " not checked");
  }

  private static String counts(Results results) {
    long judged = 0;
    long accepted = 0;
    long unjudged = 0;
    for (SolutionResult result : results.solutions()) {
      judged += result.cases().size();
      unjudged += result.cases().stream().filter(one -> one.verdict() == Verdict.NJ).count();
      accepted += result.cases().stream().filter(one -> one.outcome() == Outcome.Kind.FULL).count();
    }
    StringJoiner counts = new StringJoiner(" · ");
    counts.add(
        Units.count(judged - unjudged, "case")
            + " judged, "
            + accepted
            + " accepted"
            + (unjudged == 0 ? "" : ", " + unjudged + " more not judged"));
    for (Finding.Status status : List.of(Finding.Status.FAILED, Finding.Status.SKIPPED)) {
      long count = results.findings().stream().filter(one -> one.status() == status).count();
      if (count > 0) {
        counts.add(
            Units.count(count, "check")
                + (status == Finding.Status.FAILED ? " failed" : " skipped"));
      }
    }
    long warnings =
        results.findings().stream().filter(one -> one.status() == Finding.Status.WARNING).count();
    if (warnings > 0) {
      counts.add(Units.count(warnings, "warning"));
    }
    return counts.toString();
  }
}
