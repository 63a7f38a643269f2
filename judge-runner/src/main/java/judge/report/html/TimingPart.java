package judge.report.html;

import java.util.ArrayList;
import java.util.List;
import judge.model.timing.SolutionTiming;
import judge.model.timing.Timings;
import org.jspecify.annotations.Nullable;

/** What only {@code judge time} has to show. */
record TimingPart(
    List<String> warnings,
    @Nullable Comparisons comparisons,
    @Nullable Charts charts,
    RunTable runs) {

  /** A solution that has times, under its letter on the page. */
  record Runner(int index, String letter, String label, SolutionTiming timed) {}

  /** Null if no solution has a time. */
  static @Nullable TimingPart of(Timings timings) {
    List<Runner> runners = new ArrayList<>();
    for (int i = 0; i < timings.solutions().size(); i++) {
      SolutionTiming timed = timings.solutions().get(i);
      if (!timed.cases().isEmpty()) {
        runners.add(
            new Runner(i, Text.letter(i), Text.line(timed.result().solution().label()), timed));
      }
    }
    return runners.isEmpty()
        ? null
        : new TimingPart(
            timings.warnings(),
            Comparisons.of(runners),
            timings.workload().generated() ? Charts.of(timings.workload(), runners) : null,
            RunTable.of(timings.workload(), runners));
  }
}
