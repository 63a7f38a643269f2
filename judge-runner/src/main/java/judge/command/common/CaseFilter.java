package judge.command.common;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import judge.engine.judging.SolutionJudge;
import judge.format.folder.OwnFiles;
import judge.model.problem.Problem;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.Glob;
import judge.support.text.Spelling;

/** Chooses cases by name. With no patterns it keeps all of them. */
public final class CaseFilter {
  public static final CaseFilter ALL = new CaseFilter(List.of());

  /** A pattern as it was typed, and the names that it matches. */
  private record NamePattern(String text, Predicate<String> matches) {}

  private final List<NamePattern> patterns;

  private CaseFilter(List<NamePattern> patterns) {
    this.patterns = patterns;
  }

  /** Keeps the cases whose name, or whose group's name, matches one of the globs. */
  public static CaseFilter matching(List<String> globs) {
    return new CaseFilter(
        globs.stream()
            .map(glob -> new NamePattern(glob, new Glob(glob, /* acrossFolders= */ true)::matches))
            .toList());
  }

  /** Keeps the cases that have exactly these names. */
  public static CaseFilter named(List<String> names) {
    return new CaseFilter(names.stream().map(name -> new NamePattern(name, name::equals)).toList());
  }

  public boolean keepsAll() {
    return patterns.isEmpty();
  }

  /** Refuses a problem with no cases, and a pattern that matches none in any of the problems. */
  public void check(List<Problem> problems) {
    List<String> names = new ArrayList<>();
    for (Problem problem : problems) {
      SolutionJudge.requireCases(problem);
      problem.cases().forEach(testCase -> names.add(testCase.name()));
    }
    for (NamePattern pattern : patterns) {
      if (names.stream().noneMatch(pattern.matches())
          && problems.stream().noneMatch(problem -> names.contains(asSaved(problem, pattern)))) {
        String where =
            problems.stream()
                .map(
                    problem ->
                        FileNames.shown(
                            Objects.requireNonNullElse(problem.settingsFile(), problem.location())))
                .collect(Collectors.joining(", "));
        throw new BadInputException(
            "%s: --case '%s' matches no case; the nearest is '%s'"
                .formatted(where, pattern.text(), Spelling.nearest(pattern.text(), names)));
      }
    }
  }

  /** The problem with only the matching cases, of which there may be none. */
  public Problem apply(Problem problem) {
    Set<String> saved =
        patterns.stream().map(pattern -> asSaved(problem, pattern)).collect(Collectors.toSet());
    return keepsAll()
        ? problem
        : problem
            .withRoot(
                problem
                    .root()
                    .map(one -> keeps(one.name()) || saved.contains(one.name()) ? one : null))
            .withLeftOut(
                problem.leftOut().stream()
                    .filter(test -> keeps(test.name()) || keeps(test.name() + "/1"))
                    .toList());
  }

  private boolean keeps(String name) {
    return patterns.stream().anyMatch(pattern -> pattern.matches().test(name));
  }

  /** In a round, a case that was saved as "big" is called C_big, and answers to both. */
  private static String asSaved(Problem problem, NamePattern pattern) {
    boolean taken = problem.cases().stream().anyMatch(one -> one.name().equals(pattern.text()));
    return taken || OwnFiles.of(problem).isEmpty()
        ? pattern.text()
        : problem.caseStore().localName(pattern.text());
  }
}
