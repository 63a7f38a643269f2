package judge.model.problem;

import java.util.List;
import java.util.Set;
import judge.model.spec.Spec;
import org.jspecify.annotations.Nullable;

/**
 * Points that a solution earns on a set of cases, times its least outcome on them. Subtasks may
 * share cases.
 *
 * @param cases the names of its cases
 * @param constraints what its inputs meet beyond the problem's spec
 * @param validators what must accept its inputs beyond the problem's validators
 */
public record Subtask(
    String name,
    double points,
    Set<String> cases,
    Combination combination,
    @Nullable Spec constraints,
    List<Tools.Helper> validators) {
  /** How the outcomes of its cases make its own. */
  public enum Combination {
    LEAST,
    PRODUCT,
    MEAN
  }

  public Subtask(String name, double points, Set<String> cases) {
    this(name, points, cases, Combination.LEAST, null, List.of());
  }
}
