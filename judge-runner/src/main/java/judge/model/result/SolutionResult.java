package judge.model.result;

import static java.util.Objects.requireNonNull;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import judge.model.problem.JudgingRules;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What came of one solution on one problem. Cases that were not run have no result.
 *
 * @param language its name; empty if unknown
 * @param check the verdict, with an explanation when no single case gives it, as for CE
 * @param score null unless the problem is scored or its checker gave scores
 * @param groups the named groups, each after those within it
 * @param complete false if judging was interrupted; the verdict then covers only what finished
 * @param expectation what the problem expects of it, when it is being verified
 */
@RecordBuilder
public record SolutionResult(
    Problem problem,
    Solution solution,
    String language,
    Limits limits,
    CheckResult check,
    @Nullable Double score,
    List<CaseResult> cases,
    List<GroupResult> groups,
    boolean complete,
    @Nullable Expectation expectation)
    implements SolutionResultBuilder.With {

  /**
   * What was expected, in a word, and each way in which that was not met.
   *
   * @param checked false if cases were left out that it takes to tell whether it is met
   */
  public record Expectation(String expected, List<String> mismatches, boolean checked) {
    public Expectation(String expected, List<String> mismatches) {
      this(expected, mismatches, /* checked= */ true);
    }
  }

  public Verdict verdict() {
    return check.verdict();
  }

  /** Whether all is as it should be: as expected when verifying, and otherwise accepted. */
  public boolean passed() {
    return complete
        && (expectation == null
            ? verdict() == Verdict.AC
                && (problem.subtasks().isEmpty()
                    || cases.stream().allMatch(one -> one.outcome() >= 1))
            : expectation.mismatches().isEmpty());
  }

  /** Whether the judge itself failed anywhere, also behind an earlier failure of the solution's. */
  public boolean faulty() {
    return verdict() == Verdict.JE
        || cases.stream().anyMatch(result -> result.verdict() == Verdict.JE);
  }

  /** The first case that has the solution's verdict, if that is a failure. */
  public Optional<CaseResult> firstFailure() {
    return cases.stream()
        .filter(
            result -> result.verdict().failed() && result.verdict().coarse() == verdict().coarse())
        .findFirst();
  }

  public Optional<CaseResult> slowest() {
    return cases.stream()
        .filter(result -> result.usage() != null)
        .max(Comparator.comparing(result -> requireNonNull(result.usage()).time()));
  }

  /** The same runs as a result on a problem that differs only in a time limit which they meet. */
  public SolutionResult under(Problem other) {
    return withProblem(other)
        .withLimits(limits.with(Limits.Changes.ofTime(other.limits().general().time())));
  }

  /** Whether the problem has a test that no run could judge, as for want of an answer. */
  public boolean hasUnjudgedCases() {
    return !problem.leftOut().isEmpty()
        || problem.cases().stream().anyMatch(problem::lacksAnswer)
        || cases.stream().anyMatch(result -> result.verdict() == Verdict.NJ);
  }

  /**
   * Whether every case was run, and was left unjudged only because the problem compares nothing.
   */
  public boolean isOnlyShown() {
    return problem.comparesNothing() && problem.leftOut().isEmpty();
  }

  /** Whether it earned points, or was accepted, and yet is short of the full score. */
  public boolean isPartial() {
    double full = problem.root().grading().points().highest();
    return (!problem.subtasks().isEmpty()
            && verdict() == Verdict.AC
            && cases.stream().anyMatch(one -> one.outcome() < 1))
        || (score != null
            && problem.judging().objective() == JudgingRules.Objective.MAXIMISE
            && Double.isFinite(full)
            && !problem.root().filtered()
            && score < full - 1e-6
            && !faulty()
            && (verdict() == Verdict.AC || (score > 0 && verdict().failed())));
  }
}
