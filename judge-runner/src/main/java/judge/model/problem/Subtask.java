package judge.model.problem;

import java.util.List;
import java.util.Set;
import judge.model.spec.Spec;
import judge.support.text.Glob;
import org.jspecify.annotations.Nullable;

/**
 * A group that refers to cases and does not hold them, so that subtasks may share cases.
 *
 * @param cases the names of its cases
 * @param constraints what its inputs meet beyond the problem's spec
 * @param validators what must accept its inputs beyond the problem's validators
 * @param patterns what chose its cases, where that is by their names
 */
public record Subtask(
    String name,
    double points,
    Set<String> cases,
    Combination combination,
    @Nullable Spec constraints,
    List<Tools.Helper> validators,
    List<Glob> patterns) {
  /** How the outcomes of its cases make its own. */
  public enum Combination {
    LEAST,
    PRODUCT,
    MEAN
  }

  public Subtask(String name, double points, Set<String> cases) {
    this(name, points, cases, Combination.LEAST, null, List.of(), List.of());
  }

  public Subtask(
      String name,
      double points,
      Set<String> cases,
      Combination combination,
      @Nullable Spec constraints,
      List<Tools.Helper> validators) {
    this(name, points, cases, combination, constraints, validators, List.of());
  }

  /** Whether a new case of this name would join it. */
  public boolean wouldCount(String caseName) {
    return patterns.stream().anyMatch(pattern -> pattern.matches(caseName));
  }

  /** It as a group of those of its cases that are among these. */
  public CaseGroup group(List<Case> among) {
    List<TestItem> members =
        among.stream().filter(one -> cases.contains(one.name())).<TestItem>map(one -> one).toList();
    return new CaseGroup(name, members, grading(), members.size() < cases.size());
  }

  public Grading grading() {
    boolean mean = combination == Combination.MEAN;
    return Grading.of(
        mean ? Grading.OnReject.CONTINUE : Grading.OnReject.STOP,
        Grading.Verdicts.FIRST_ERROR,
        switch (combination) {
          case LEAST -> Grading.Scores.MIN;
          case PRODUCT -> Grading.Scores.PRODUCT;
          case MEAN -> Grading.Scores.AVG;
        },
        new Grading.Points(points, 0, 0, points));
  }
}
