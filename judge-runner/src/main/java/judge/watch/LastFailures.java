package judge.watch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import judge.judging.CaseResult;
import judge.judging.SolutionResult;
import judge.problem.Case;
import judge.problem.Group;
import judge.problem.Part;
import judge.problem.Problem;
import judge.problem.Verdict;

/** Remembers the cases that failed when they were last run, to run them first the next time. */
final class LastFailures {
  private final Map<Path, Set<String>> names = new ConcurrentHashMap<>();

  void record(SolutionResult result) {
    Set<String> failed = of(result.problem());
    for (CaseResult one : result.cases()) {
      if (one.verdict() == Verdict.AC) {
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

  private static Group first(Group group, Set<String> failed, boolean groupsMove) {
    List<Part> parts = new ArrayList<>(group.parts());
    parts.replaceAll(part -> part instanceof Group inner ? first(inner, failed, groupsMove) : part);
    if (groupsMove || parts.stream().allMatch(Case.class::isInstance)) {
      parts.sort(
          Comparator.comparing(
              part -> part.cases().stream().map(Case::name).noneMatch(failed::contains)));
    }
    return new Group(group.name(), parts, group.grading());
  }

  private Set<String> of(Problem problem) {
    return names.computeIfAbsent(problem.location(), any -> ConcurrentHashMap.newKeySet());
  }
}
