package judge.command.run.watch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Problem;
import judge.model.problem.TestItem;
import judge.model.result.CaseResult;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;

/** Remembers the cases that failed when they were last run, to run them first the next time. */
final class LastFailures {
  private final Map<Path, Set<String>> names = new ConcurrentHashMap<>();

  void record(SolutionResult result) {
    Set<String> failed = of(result.problem());
    for (CaseResult one : result.cases()) {
      if (one.outcome() == Outcome.Kind.FULL) {
        failed.remove(one.name());
      } else {
        failed.add(one.name());
      }
    }
  }

  /** The problems with those that had a failure in front. */
  List<Problem> first(List<Problem> problems) {
    return problems.stream().sorted(Comparator.comparing(one -> of(one).isEmpty())).toList();
  }

  /** The problem with the failed cases of each group in front. */
  Problem first(Problem problem) {
    // A scored group may depend on one before it, so those keep their places.
    return problem.withRoot(first(problem.root(), of(problem), !problem.scoring()));
  }

  private static CaseGroup first(CaseGroup group, Set<String> failed, boolean groupsMove) {
    List<TestItem> parts = new ArrayList<>(group.parts());
    parts.replaceAll(
        part -> part instanceof CaseGroup inner ? first(inner, failed, groupsMove) : part);
    if (groupsMove || parts.stream().allMatch(Case.class::isInstance)) {
      parts.sort(
          Comparator.comparing(
              part -> part.cases().stream().map(Case::name).noneMatch(failed::contains)));
    }
    return group.withParts(parts);
  }

  private Set<String> of(Problem problem) {
    return names.computeIfAbsent(problem.location(), any -> ConcurrentHashMap.newKeySet());
  }
}
