package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import judge.model.problem.Subtask;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.GroupResult;

/** Gives each subtask its points, from the outcomes of the cases that it counts. */
final class SubtaskScores {
  private final List<Subtask> subtasks;
  private final Map<Subtask, List<CaseResult>> results = new IdentityHashMap<>();
  private final Set<String> zero = new HashSet<>();

  SubtaskScores(List<Subtask> subtasks) {
    this.subtasks = subtasks;
    subtasks.forEach(subtask -> results.put(subtask, new ArrayList<>()));
  }

  void add(CaseResult result) {
    counting(result.name())
        .forEach(
            subtask -> {
              requireNonNull(results.get(subtask)).add(result);
              if (result.verdict().failed() && subtask.combination() != Subtask.Combination.MEAN) {
                zero.add(subtask.name());
              }
            });
  }

  private List<Subtask> counting(String caseName) {
    return subtasks.stream().filter(subtask -> subtask.cases().contains(caseName)).toList();
  }

  /** Whether every subtask that counts the case has lost all its points already. */
  boolean isNeedless(String caseName) {
    return !counting(caseName).isEmpty()
        && counting(caseName).stream().allMatch(subtask -> zero.contains(subtask.name()));
  }

  /** A subtask has no score while a case that could change it is not judged. */
  List<GroupResult> groups() {
    return subtasks.stream()
        .map(
            subtask -> {
              List<CaseResult> judged =
                  requireNonNull(results.get(subtask)).stream()
                      .filter(one -> one.verdict() != Verdict.NJ)
                      .toList();
              CaseResult worst =
                  judged.stream().min(Comparator.comparingDouble(CaseResult::outcome)).orElse(null);
              if (worst == null
                  || (judged.size() < subtask.cases().size() && !zero.contains(subtask.name()))) {
                return new GroupResult(subtask.name(), Verdict.NJ, null, subtask.points());
              }
              double share =
                  switch (subtask.combination()) {
                    case LEAST -> worst.outcome();
                    case PRODUCT ->
                        judged.stream().mapToDouble(CaseResult::outcome).reduce(1, (a, b) -> a * b);
                    case MEAN ->
                        judged.stream().mapToDouble(CaseResult::outcome).sum()
                            / subtask.cases().size();
                  };
              return new GroupResult(
                  subtask.name(),
                  worst.verdict(),
                  subtask.points() * share,
                  subtask.points(),
                  worst.outcome() < 1 ? worst.name() : "");
            })
        .toList();
  }
}
