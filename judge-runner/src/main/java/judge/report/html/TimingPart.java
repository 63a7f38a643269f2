package judge.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import judge.model.result.CaseResult;
import judge.model.timing.SolutionTiming;
import judge.model.timing.Timings;
import org.jspecify.annotations.Nullable;

/** What only {@code judge time} has to show. */
record TimingPart(@Nullable Comparisons comparisons, @Nullable Charts charts, RunTable runs) {

  /**
   * A solution that has times, or that exceeded a limit on a generated input, under its letter on
   * the page.
   */
  record Labelled(
      int index,
      String letter,
      String label,
      SolutionTiming timed,
      Map<String, CaseResult> failed) {}

  /** Null if no solution has a time. */
  static @Nullable TimingPart of(Timings timings) {
    List<Labelled> solutions = new ArrayList<>();
    for (int i = 0; i < timings.solutions().size(); i++) {
      SolutionTiming timed = timings.solutions().get(i);
      if (!timed.cases().isEmpty()
          || (timings.workload().generated() && timed.overLimit().isPresent())) {
        solutions.add(
            new Labelled(
                i,
                TextLines.letter(i),
                TextLines.line(timed.result().solution().label()),
                timed,
                timed.failedCases().stream()
                    .collect(Collectors.toMap(CaseResult::name, one -> one))));
      }
    }
    return solutions.stream().allMatch(one -> one.timed.cases().isEmpty())
        ? null
        : new TimingPart(
            Comparisons.of(solutions),
            timings.workload().generated() ? Charts.of(timings.workload(), solutions) : null,
            RunTable.of(timings.workload(), solutions));
  }
}
