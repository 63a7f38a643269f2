package judge.model.result;

import static java.util.Objects.requireNonNull;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * What came of one solution on one problem. Cases that were not run have no result.
 *
 * @param language its name; empty if unknown
 * @param check the verdict, with an explanation when no single case gives it, as for CE
 * @param score null unless the problem is scored or its checker gave scores
 * @param groups the named groups, each after those within it
 * @param outcome what it all comes to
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
    Outcome outcome,
    @Nullable Expectation expectation)
    implements SolutionResultBuilder.With {

  /**
   * What was expected, in a word, and each way in which that was not met.
   *
   * @param checked false if cases were left out that it takes to tell whether it is met
   */
  public record Expectation(String expected, List<String> mismatches, boolean checked) {
    public boolean met() {
      return mismatches.isEmpty();
    }
  }

  /** The real judge's verdict, which may be AC although the outcome is not full. */
  public Verdict verdict() {
    return check.verdict();
  }

  /**
   * What it comes to for the command: its outcome, or when it is verified, whether it is as
   * expected.
   */
  public Outcome.Kind standing() {
    if (expectation == null || outcome.kind() == Outcome.Kind.INCOMPLETE) {
      return outcome.kind();
    }
    // Polygon has a tag for solutions on which the checker is meant to fail.
    boolean faultExpected = expectation.met() && verdict() == Verdict.JE;
    if (outcome.kind() == Outcome.Kind.FAULT && !faultExpected) {
      return Outcome.Kind.FAULT;
    }
    return expectation.met() ? Outcome.Kind.FULL : Outcome.Kind.FAILED;
  }

  public int exitStatus() {
    return expectation == null ? outcome.exitStatus() : standing().exitStatus();
  }

  /** The case that best explains why the outcome is not full. */
  public Optional<CaseResult> decidingCase() {
    return outcome.reasons().stream()
        .flatMap(reason -> cases.stream().filter(one -> one.name().equals(reason.caseName())))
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

  /** The outcome's reasons in a line, with the score where they do not give it. */
  public String summary() {
    return outcome.summary()
        + (score == null || outcome.has(Outcome.Cause.LOST_POINTS)
            ? ""
            : ", score " + Units.score(score, problem.fullScore()));
  }
}
