package judge.model.result;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.support.text.Units;

/**
 * How a solution did on a problem, and why. Exit statuses, headlines, reports and marks read this,
 * and none of them works it out again.
 *
 * @param verdict the one that is shown. Unlike the real judge's, it is JE or NJ wherever a case
 *     leaves the result in doubt
 * @param reasons why it is not full, the most important first
 */
public record Outcome(Kind kind, Verdict verdict, List<Reason> reasons) {
  /** Scores that are closer than this are the same. */
  public static final double SCORE_SLACK = 1e-6;

  /** What a solution, a group or a case comes to. */
  public enum Kind {
    FULL(0),
    /** It was accepted or earned points, but is short of a full score that is known. */
    PARTIAL(1),
    FAILED(1),
    /** Something was not run or not checked. */
    INCOMPLETE(2),
    /** The judge or one of the problem's tools failed. */
    FAULT(3);

    private final int exitStatus;

    Kind(int exitStatus) {
      this.exitStatus = exitStatus;
    }

    /** What a verdict comes to where there are no points to lose. */
    public static Kind of(Verdict verdict) {
      return switch (verdict) {
        case AC -> FULL;
        case NJ -> INCOMPLETE;
        case JE -> FAULT;
        default -> FAILED;
      };
    }

    public int exitStatus() {
      return exitStatus;
    }

    /** Whether the solution is known to have done something wrong. */
    public boolean fallsShort() {
      return this == PARTIAL || this == FAILED;
    }

    /** The word to show: the verdict, except that a partial result is never a bare AC. */
    public String word(Verdict verdict) {
      return this == PARTIAL ? toString() : verdict.name();
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** What kept a result from being full. */
  public enum Cause {
    INTERRUPTED,
    FAULT,
    LOST_POINTS,
    FAILURE,
    /** The problem has something that looks like a test, but cannot be run. */
    LEFT_OUT,
    NO_ANSWER,
    /** The user asked only to see the outputs. */
    NOT_COMPARED
  }

  /**
   * @param caseName the case that shows it; empty if no single one does
   */
  public record Reason(Cause cause, String caseName, String text) {
    public static Reason of(Cause cause, String text) {
      return new Reason(cause, "", text);
    }

    static Reason of(CaseResult failed) {
      return new Reason(
          failed.verdict() == Verdict.JE ? Cause.FAULT : Cause.FAILURE,
          failed.name(),
          failed.verdict().meaning() + " on " + failed.name());
    }
  }

  /**
   * The outcome of judging that ran to its end.
   *
   * @param whole the result of the outermost group
   */
  public static Outcome of(Problem problem, GroupResult whole, List<CaseResult> cases) {
    Verdict verdict = whole.verdict();

    boolean partial = isPartial(problem, whole);
    List<Reason> faults = first(cases, Verdict.JE, verdict == Verdict.JE);
    List<Reason> gaps = gaps(problem, cases);
    List<Reason> reasons = new ArrayList<>(faults);
    if (partial) {
      reasons.addAll(lostPoints(problem, whole, cases));
    }
    if (verdict.failed() && verdict != Verdict.JE) {
      reasons.addAll(first(cases, verdict, /* orAlone= */ true));
    }
    reasons.addAll(gaps);
    if (!faults.isEmpty()) {
      return new Outcome(Kind.FAULT, Verdict.JE, reasons);
    } else if (!gaps.isEmpty()) {
      return new Outcome(Kind.INCOMPLETE, verdict.failed() ? verdict : Verdict.NJ, reasons);
    }
    return new Outcome(partial ? Kind.PARTIAL : Kind.of(verdict), verdict, reasons);
  }

  /**
   * The outcome of a failure that is no one case's, as when the solution or a tool does not
   * compile.
   */
  public static Outcome of(Verdict failure) {
    return new Outcome(
        Kind.of(failure),
        failure,
        List.of(Reason.of(failure == Verdict.JE ? Cause.FAULT : Cause.FAILURE, failure.meaning())));
  }

  /** The outcome when a signal ended the judging after these cases. */
  public static Outcome interrupted(List<CaseResult> cases) {
    Optional<CaseResult> failed = cases.stream().filter(one -> one.verdict().failed()).findFirst();
    List<Reason> reasons = new ArrayList<>(List.of(Reason.of(Cause.INTERRUPTED, "interrupted")));
    failed.map(Reason::of).ifPresent(reasons::add);
    return new Outcome(
        Kind.INCOMPLETE, failed.map(CaseResult::verdict).orElse(Verdict.NJ), reasons);
  }

  /** Where the score cannot be held against a full one, a case that lost points tells. */
  private static boolean isPartial(Problem problem, GroupResult whole) {
    Double full = problem.fullScore();
    Double score = whole.score();
    boolean lostOnACase =
        problem.scoring() && whole.verdict() == Verdict.AC && !whole.lostOn().isEmpty();
    if (full == null || score == null) {
      return lostOnACase;
    }
    // Beside subtasks, a case that is worth nothing still has to be passed, as a sample has.
    return score < full - SCORE_SLACK
        ? whole.verdict() == Verdict.AC || score > 0
        : lostOnACase && !problem.subtasks().isEmpty();
  }

  /** The score, and the case that cost points unless a failing verdict names one. */
  private static List<Reason> lostPoints(
      Problem problem, GroupResult whole, List<CaseResult> cases) {
    List<Reason> reasons = new ArrayList<>();
    if (whole.score() != null) {
      reasons.add(
          Reason.of(Cause.LOST_POINTS, "score " + Units.score(whole.score(), problem.fullScore())));
    }
    cases.stream()
        .filter(one -> whole.verdict() == Verdict.AC && one.name().equals(whole.lostOn()))
        .map(
            one ->
                one.verdict().failed()
                    ? Reason.of(one)
                    : new Reason(Cause.LOST_POINTS, one.name(), "points lost on " + one.name()))
        .forEach(reasons::add);
    return reasons;
  }

  /** The first case with such a verdict, or with {@code orAlone} the verdict if no case has it. */
  private static List<Reason> first(List<CaseResult> cases, Verdict verdict, boolean orAlone) {
    return cases.stream()
        .filter(one -> one.verdict().coarse() == verdict.coarse())
        .findFirst()
        .map(one -> List.of(Reason.of(one)))
        .orElseGet(() -> orAlone ? of(verdict).reasons : List.of());
  }

  /** The problem's tests that no run could judge. */
  private static List<Reason> gaps(Problem problem, List<CaseResult> cases) {
    List<Reason> gaps = new ArrayList<>();
    problem.leftOut().stream()
        .map(test -> Reason.of(Cause.LEFT_OUT, test.reason()))
        .distinct()
        .forEach(gaps::add);
    // A case with no answer is judged after all if the solution crashes on it, or exceeds a limit.
    Set<String> unjudged = new HashSet<>();
    problem.cases().stream().filter(problem::lacksAnswer).forEach(one -> unjudged.add(one.name()));
    for (CaseResult one : cases) {
      if (one.verdict() == Verdict.NJ) {
        unjudged.add(one.name());
      } else {
        unjudged.remove(one.name());
      }
    }
    if (!unjudged.isEmpty()) {
      gaps.add(
          Reason.of(
              problem.comparesNothing() ? Cause.NOT_COMPARED : Cause.NO_ANSWER,
              Units.count(unjudged.size(), "case") + " not judged"));
    }
    return gaps;
  }

  public boolean isFull() {
    return kind == Kind.FULL;
  }

  public boolean has(Cause cause) {
    return reasons.stream().anyMatch(reason -> reason.cause == cause);
  }

  public boolean isInterrupted() {
    return has(Cause.INTERRUPTED);
  }

  /** Where the user asked for no verdict, it is enough that the solution ran cleanly. */
  public int exitStatus() {
    boolean onlyShown = kind == Kind.INCOMPLETE && has(Cause.NOT_COMPARED) && !has(Cause.LEFT_OUT);
    return (!onlyShown ? kind : verdict.failed() ? Kind.FAILED : Kind.FULL).exitStatus;
  }

  /** What heads the result: a verdict, "partial" or "interrupted". */
  public String word() {
    return isInterrupted() ? "interrupted" : kind.word(verdict);
  }

  /** The reasons in a line, as in "score 30 of 100, wrong answer on 7". */
  public String summary() {
    return reasons.isEmpty()
        ? verdict.meaning()
        : reasons.stream().map(Reason::text).collect(Collectors.joining(", "));
  }
}
