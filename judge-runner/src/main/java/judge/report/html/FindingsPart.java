package judge.report.html;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.model.result.Finding;

/** Hands each problem its findings, once. */
final class FindingsPart {
  private static final int MAX_LISTED = 200;

  private final Map<String, List<Finding>> byProblem = new LinkedHashMap<>();

  record Row(Badge badge, String subject, String message) {}

  FindingsPart(List<Finding> findings) {
    findings.forEach(
        one -> byProblem.computeIfAbsent(one.problem(), any -> new ArrayList<>()).add(one));
  }

  List<String> problemsLeft() {
    return List.copyOf(byProblem.keySet());
  }

  List<Row> take(String problem) {
    List<Finding> all = byProblem.getOrDefault(problem, List.of());
    byProblem.remove(problem);
    List<Row> rows = new ArrayList<>();
    for (Finding finding : all.subList(0, Math.min(all.size(), MAX_LISTED))) {
      rows.add(
          new Row(
              badge(finding),
              TextLines.line(finding.subject()),
              TextLines.block(finding.message())));
    }
    if (all.size() > MAX_LISTED) {
      rows.add(
          new Row(new Badge("idle", "…"), all.size() - MAX_LISTED + " more", "--json lists all"));
    }
    return rows;
  }

  private static Badge badge(Finding finding) {
    return switch (finding.status()) {
      case PASSED -> Badge.OK;
      case FAILED -> Badge.FAILED;
      case FAULT -> Badge.FAULT;
      case SKIPPED -> Badge.SKIPPED;
      case WARNING -> Badge.WARNING;
    };
  }
}
