package judge.report.html;

import judge.model.grade.Mark;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.GroupResult;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.model.timing.Ratio;
import judge.model.timing.SolutionTiming;

/**
 * A status in a word. Its colour only repeats what the word says.
 *
 * @param tone a class in the style sheet
 */
record Badge(String tone, String word) {
  static final Badge OK = new Badge("good", "✓ ok");
  static final Badge FAILED = new Badge("bad", "✗ failed");
  static final Badge SKIPPED = new Badge("idle", "– skipped");
  static final Badge UNCHECKED = new Badge("idle", "– not checked");
  static final Badge PARTLY_CHECKED = new Badge("warn", "partly checked");
  static final Badge NOT_JUDGED = new Badge("warn", "not all judged");
  static final Badge WARNING = new Badge("warn", "warning");
  static final Badge FAULT = new Badge("fault", "! judge error");
  static final Badge INTERRUPTED = new Badge("warn", "interrupted");

  static final Badge PARTIAL = new Badge("warn", "partial");

  static Badge of(CaseResult result) {
    return of(result.outcome(), result.verdict());
  }

  static Badge of(GroupResult group) {
    return of(group.outcome(), group.verdict());
  }

  private static Badge of(Outcome.Kind kind, Verdict verdict) {
    return kind == Outcome.Kind.PARTIAL ? PARTIAL : of(verdict);
  }

  static Badge of(Verdict verdict) {
    String tone =
        switch (verdict) {
          case AC -> "good";
          case PE, TLE, MLE, OLE -> "warn";
          case JE -> "fault";
          case NJ -> "idle";
          case WA, RTE, CE -> "bad";
        };
    return new Badge(tone, verdict.name());
  }

  static Badge of(SolutionResult result) {
    Outcome outcome = result.outcome();
    return outcome.isInterrupted() ? INTERRUPTED : of(outcome.kind(), outcome.verdict());
  }

  static Badge of(Mark mark) {
    Verdict verdict = mark.verdict();
    if (verdict == null) {
      return new Badge(mark.settled() ? "idle" : "warn", mark.word());
    }
    return of(mark.kind(), verdict);
  }

  static Badge of(SolutionTiming.Fit fit) {
    return new Badge(
        fit == SolutionTiming.Fit.SAFE ? "good" : fit == SolutionTiming.Fit.CLOSE ? "warn" : "bad",
        fit.toString());
  }

  static Badge of(Ratio.Difference difference) {
    String tone =
        switch (difference) {
          case FASTER -> "good";
          case SLOWER -> "bad";
          case UNCLEAR -> "idle";
        };
    return new Badge(tone, difference.toString());
  }
}
