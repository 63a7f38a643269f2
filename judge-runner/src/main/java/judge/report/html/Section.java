package judge.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.model.timing.Timings;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * One problem's part of the page.
 *
 * @param notes what a reader needs to know to read its figures rightly
 */
record Section(
    int index,
    String name,
    String about,
    List<FindingsPart.Row> findings,
    @Nullable Standings standings,
    @Nullable GroupsPart groups,
    @Nullable Grid grid,
    @Nullable TimingPart timing,
    Failures.Shown failures,
    List<String> notes) {

  static Section of(
      int index,
      List<SolutionResult> solutions,
      FindingsPart findings,
      Failures failures,
      @Nullable Timings timings) {
    Problem problem = solutions.get(0).problem();
    Failures.Shown shown = failures.show(solutions);
    List<SolutionColumn> entries =
        IntStream.range(0, solutions.size())
            .mapToObj(i -> SolutionColumn.of(i, solutions.get(i)))
            .toList();
    // The table of runs is itself a grid of solutions by cases, for those that have a time.
    boolean gridless =
        timings != null
            && solutions.stream().allMatch(result -> result.standing() == Outcome.Kind.FULL);
    boolean unjudged = solutions.stream().allMatch(result -> result.cases().isEmpty());
    return new Section(
        index,
        TextLines.line(problem.name()),
        about(problem),
        findings.take(problem.name()),
        Standings.of(entries, shown, timings),
        GroupsPart.of(entries),
        gridless || unjudged ? null : Grid.of(problem, entries, shown),
        timings == null ? null : TimingPart.of(timings),
        shown,
        notes(entries));
  }

  static Section ofFindings(int index, String problem, FindingsPart findings) {
    return new Section(
        index,
        TextLines.line(problem),
        "",
        findings.take(problem),
        null,
        null,
        null,
        null,
        Failures.Shown.NONE,
        List.of());
  }

  boolean hasFindings() {
    return !findings.isEmpty();
  }

  private static String about(Problem problem) {
    Limits limits = problem.limits().general();
    List<String> parts = new ArrayList<>();
    if (!problem.title().isBlank() && !problem.title().equals(problem.name())) {
      parts.add(TextLines.line(problem.title()));
    }
    parts.add(Units.count(problem.cases().size(), "case"));
    parts.add(Units.time(limits.time()));
    parts.add(Units.size(limits.memory()));
    if (problem.tools().interactor() != null) {
      parts.add("interactive");
    }
    return String.join(" · ", parts);
  }

  private static List<String> notes(List<SolutionColumn> entries) {
    List<String> notes = new ArrayList<>();
    if (entries.stream().flatMap(SolutionColumn::usages).anyMatch(usage -> usage.cpu() == null)) {
      notes.add("CPU time and memory could not be measured on this system. Times are wall times.");
    }
    if (entries.stream().map(SolutionColumn::result).anyMatch(Section::allowedPastMemoryLimit)) {
      notes.add(
          "Memory includes the language's runtime, which is allowed beside the limit, so it may exceed 100%.");
    }
    return notes;
  }

  private static boolean allowedPastMemoryLimit(SolutionResult result) {
    return result.cases().stream()
        .filter(one -> one.verdict() != Verdict.MLE)
        .map(one -> one.usage() == null ? null : one.usage().memory())
        .anyMatch(memory -> memory != null && memory > result.limits().memory());
  }
}
