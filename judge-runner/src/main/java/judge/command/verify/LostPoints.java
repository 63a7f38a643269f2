package judge.command.verify;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import judge.model.result.CaseResult;
import judge.model.result.GroupResult;
import judge.model.result.SolutionResult;
import judge.support.text.Units;

/** Says in which groups, and on which case of each, a scored solution lost points. */
final class LostPoints {
  private static final int MAX_GROUPS = 5;

  private LostPoints() {}

  /** Words to end a mismatch with, about the wanted cases; empty if none lost points. */
  static String where(SolutionResult result, Predicate<String> wanted) {
    Map<String, CaseResult> cases = new HashMap<>();
    result.cases().forEach(one -> cases.put(one.name(), one));
    // A group comes after those within it, so each case is told with its innermost one.
    Map<String, String> losses = new LinkedHashMap<>();
    for (GroupResult group : result.groups()) {
      CaseResult lost = cases.get(group.lostOn());
      if (lost != null && wanted.test(lost.name())) {
        losses.putIfAbsent(lost.name(), prefix(result, group) + got(lost));
      }
    }
    result
        .decidingCase()
        .filter(one -> wanted.test(one.name()))
        .ifPresent(one -> losses.putIfAbsent(one.name(), got(one)));
    int more = losses.size() - MAX_GROUPS;
    return losses.values().stream()
            .limit(MAX_GROUPS)
            .map(loss -> "; " + loss)
            .collect(Collectors.joining())
        + (more > 0 ? "; and " + Units.count(more, "more group") : "");
  }

  private static String got(CaseResult result) {
    return result.name()
        + (result.verdict().failed() || result.score() == null
            ? " got " + result.verdict()
            : " scored " + Units.decimal(result.score(), 6));
  }

  private static String prefix(SolutionResult result, GroupResult group) {
    return group.score() == null
        ? ""
        : (result.problem().subtasks().isEmpty() ? "group " : "subtask ")
            + group.name()
            + " scored "
            + Units.score(group.score(), group.highest())
            + ", as ";
  }
}
