package judge.command.verify;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.TestItem;
import judge.model.result.CaseResult;
import judge.model.result.GroupResult;
import judge.model.result.SolutionResult;
import judge.support.text.Units;

/** Says in which groups, and on which case of each, a scored solution lost points. */
final class LostPoints {
  private static final int MAX_GROUPS = 5;

  private final Map<String, CaseResult> cases = new HashMap<>();
  private final Map<String, GroupResult> groups = new HashMap<>();
  private final Predicate<String> wanted;
  private final List<String> losses = new ArrayList<>();

  private LostPoints(SolutionResult result, Predicate<String> wanted) {
    this.wanted = wanted;
    result.cases().forEach(one -> cases.put(one.name(), one));
    result.groups().forEach(group -> groups.put(group.name(), group));
  }

  /** Words to end a mismatch with, about the wanted cases; empty if none lost points. */
  static String where(SolutionResult result, Predicate<String> wanted) {
    LostPoints lost = new LostPoints(result, wanted);
    lost.search(result.problem().root());
    int more = lost.losses.size() - MAX_GROUPS;
    return lost.losses.stream()
            .limit(MAX_GROUPS)
            .map(loss -> "; " + loss)
            .collect(Collectors.joining())
        + (more > 0 ? "; and " + Units.count(more, "more group") : "");
  }

  private void search(CaseGroup group) {
    boolean found = false;
    for (TestItem part : group.parts()) {
      CaseResult result = cases.get(part.name());
      if (part instanceof CaseGroup inner) {
        search(inner);
      } else if (!found
          && result != null
          && wanted.test(part.name())
          && lost(result, group.grading())) {
        found = true;
        String got =
            result.verdict().failed()
                ? " got " + result.verdict()
                : " scored " + Units.decimal(requireNonNull(result.score()), 6);
        losses.add(prefix(group) + result.name() + got);
      }
    }
  }

  private static boolean lost(CaseResult result, Grading grading) {
    double worth =
        Objects.requireNonNullElse(result.testCase().points(), grading.points().accepted());
    return result.verdict().failed()
        || (result.score() != null && Double.isFinite(worth) && result.score() < worth - 1e-6);
  }

  private String prefix(CaseGroup group) {
    GroupResult result = groups.get(group.name());
    if (result == null || result.score() == null) {
      return "";
    }
    return "group "
        + group.name()
        + " scored "
        + Units.decimal(result.score(), 6)
        + (result.highest() == null ? "" : " of " + Units.decimal(result.highest(), 6))
        + ", as ";
  }
}
