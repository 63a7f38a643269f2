package judge.cli;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import judge.engine.judging.SolutionJudge;
import judge.model.problem.Problem;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.Glob;
import judge.support.text.Spelling;
import picocli.CommandLine.Option;

/** The --case option. */
final class CaseFilter {
  @Option(
      names = "--case",
      paramLabel = "GLOB",
      description = "Only the cases, or groups, whose names match. May be repeated.")
  private List<String> patterns = new ArrayList<>();

  boolean keepsAll() {
    return patterns.isEmpty();
  }

  /** Refuses a problem with no cases, and a pattern that matches none in any of the problems. */
  void check(List<Problem> problems) {
    List<String> names = new ArrayList<>();
    for (Problem problem : problems) {
      SolutionJudge.requireCases(problem);
      problem.cases().forEach(testCase -> names.add(testCase.name()));
    }
    for (Glob glob : globs()) {
      if (names.stream().noneMatch(glob::matches)) {
        String where =
            problems.stream()
                .map(
                    problem ->
                        FileNames.shown(
                            Objects.requireNonNullElse(problem.settingsFile(), problem.location())))
                .collect(Collectors.joining(", "));
        throw new BadInputException(
            where
                + ": --case '"
                + glob
                + "' matches no case; the nearest is '"
                + Spelling.nearest(glob.toString(), names)
                + "'");
      }
    }
  }

  /** The problem with only the matching cases, of which there may be none. */
  Problem apply(Problem problem) {
    List<Glob> globs = globs();
    return keepsAll()
        ? problem
        : problem.withRoot(
            problem
                .root()
                .map(
                    testCase ->
                        globs.stream().anyMatch(glob -> glob.matches(testCase.name()))
                            ? testCase
                            : null));
  }

  private List<Glob> globs() {
    List<Glob> globs = new ArrayList<>();
    patterns.forEach(
        pattern ->
            globs.add(
                requireNonNull(
                    JudgingOptions.parse("--case", pattern, text -> new Glob(text, true)))));
    return globs;
  }
}
