package judge.command.time;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.result.Finding;
import judge.model.timing.Figures;
import judge.model.timing.Ratio;
import judge.model.timing.RunSeries;
import judge.model.timing.SolutionTiming;
import judge.model.timing.SpeedComparison;
import judge.model.timing.Timings;
import judge.model.timing.Workload;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Earlier times to compare with, and the slowdown that is allowed against them. */
public final class Baseline {
  private final Path file;
  private final @Nullable Double maxSlowdown;
  private final List<BaselineFile.Entry> entries;

  /** With no factor, no slowdown is a failure. */
  public Baseline(Path file, @Nullable Double maxSlowdown) {
    this.file = file;
    this.maxSlowdown = maxSlowdown;
    entries = BaselineFile.read(file);
  }

  /** Refuses a baseline that says nothing of a solution, before any time is spent on timing. */
  public void check(Problem problem, List<Solution> solutions) {
    for (Solution solution : solutions) {
      BaselineFile.Entry entry = entry(problem, solution);
      if (entry.cases().isEmpty()) {
        throw new BadInputException(
            file,
            "has no times for " + names(Stream.of(entry.solution())) + ", which did not pass");
      } else if (problem.cases().stream().allMatch(testCase -> earlier(entry, testCase) == null)) {
        throw new BadInputException(file, "has none of these cases, or had other inputs for them");
      }
    }
  }

  /** The same timings, each set against the baseline. */
  public Timings compare(Timings timings) {
    Problem problem = timings.workload().problem();
    List<SolutionTiming> compared = new ArrayList<>();
    List<Finding> findings = new ArrayList<>();
    for (SolutionTiming timed : timings.solutions()) {
      List<SpeedComparison.Pair> pairs = pairs(problem, timed);
      SpeedComparison comparison =
          pairs.isEmpty() ? null : SpeedComparison.unpaired(FileNames.shown(file), pairs);
      compared.add(timed.against(comparison));
      String subject = timed.result().solution().label() + " against the baseline";
      if (comparison != null && pairs.size() < timed.cases().size()) {
        String left = Units.count(timed.cases().size() - pairs.size(), "new or changed case");
        findings.add(
            new Finding(problem.name(), subject, Finding.Status.SKIPPED, left + " left out"));
      }
      if (comparison != null && maxSlowdown != null && !timings.interrupted()) {
        findings.add(checkSlowdown(problem, subject, comparison, maxSlowdown));
      }
    }
    return new Timings(timings.workload(), compared, findings, timings.interrupted());
  }

  private static Finding checkSlowdown(
      Problem problem, String subject, SpeedComparison comparison, double maxSlowdown) {
    String allowed = "the " + Units.decimal(maxSlowdown, 3) + "× allowed";
    for (Map.Entry<String, Ratio> claim : comparison.claims().entrySet()) {
      Ratio ratio = claim.getValue();
      if (ratio.difference() == Ratio.Difference.SLOWER && ratio.value() > maxSlowdown) {
        String message =
            Figures.times(ratio.value()) + " the time (" + claim.getKey() + ") is past " + allowed;
        return new Finding(problem.name(), subject, Finding.Status.FAILED, message);
      }
    }
    return new Finding(
        problem.name(), subject, Finding.Status.PASSED, "no clear slowdown past " + allowed);
  }

  private List<SpeedComparison.Pair> pairs(Problem problem, SolutionTiming timed) {
    BaselineFile.Entry entry = entry(problem, timed.result().solution());
    List<SpeedComparison.Pair> pairs = new ArrayList<>();
    for (Case testCase : problem.cases()) {
      RunSeries now = timed.cases().get(testCase.name());
      RunSeries then = earlier(entry, testCase);
      if (now != null && then != null) {
        pairs.add(
            now.cpu() == null || then.cpu() == null
                ? new SpeedComparison.Pair(testCase.name(), now.wall(), then.wall())
                : new SpeedComparison.Pair(testCase.name(), now.time(), then.time()));
      }
    }
    return pairs;
  }

  private static @Nullable RunSeries earlier(BaselineFile.Entry entry, Case testCase) {
    BaselineFile.Earlier earlier = entry.cases().get(testCase.name());
    return earlier == null
            || (earlier.inputBytes() != null && earlier.inputBytes() != Workload.bytes(testCase))
        ? null
        : earlier.series();
  }

  /** The result of the same name, or else the only one for the problem. */
  private BaselineFile.Entry entry(Problem problem, Solution solution) {
    List<BaselineFile.Entry> candidates =
        entries.stream().filter(entry -> entry.problem().equals(problem.name())).toList();
    if (candidates.isEmpty()) {
      throw lacks(
          "the problem " + problem.name(), entries.stream().map(BaselineFile.Entry::problem));
    }
    return candidates.stream()
        .filter(entry -> candidates.size() == 1 || entry.solution().equals(solution.label()))
        .findFirst()
        .orElseThrow(
            () -> lacks(solution.label(), candidates.stream().map(BaselineFile.Entry::solution)));
  }

  private BadInputException lacks(String wanted, Stream<String> present) {
    String others = names(present);
    return new BadInputException(
        file, "has no result for " + wanted + (others.isEmpty() ? "" : ", only for " + others));
  }

  private static String names(Stream<String> names) {
    return SafeText.clip(names.distinct().collect(Collectors.joining(", ")), 200);
  }
}
