package judge.command.run.common;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.engine.judging.TimeLimitDerivation;
import judge.format.Formats;
import judge.format.ProblemLocator;
import judge.model.problem.Problem;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/** Finds and loads the problems that a user names, with the command line's settings applied. */
public final class ProblemLoader {
  private final Session session;
  private final UnaryOperator<Problem> overrides;
  private final Terminal terminal;
  private int located;
  private boolean skippedAny;

  public ProblemLoader(Session session, UnaryOperator<Problem> overrides, Terminal terminal) {
    this.session = session;
    this.overrides = overrides;
    this.terminal = terminal;
  }

  /** The problem in a folder or zip, which may have no cases yet. */
  public Problem load(Path location) {
    Problem own = Formats.load(session, location);
    Problem problem = overrides.apply(own);
    InputFiles.protect(own);
    InputFiles.protect(problem);
    problem
        .warnings()
        .forEach(warning -> terminal.note("judge: warning: " + problem.name() + ": " + warning));
    return problem;
  }

  /** The one problem that an argument names; with none, the one in the user's folder. */
  public Problem loadOne(@Nullable String name) {
    if (name != null) {
      return load(ProblemLocator.locateOne(name));
    }
    List<Path> found = ProblemLocator.locate(List.of());
    if (found.size() > 1) {
      throw new BadInputException(
          "this folder has no cases of its own; name a problem: "
              + found.stream().map(FileNames::base).collect(Collectors.joining(", ")));
    }
    return load(found.get(0));
  }

  /**
   * The problems that have a case which the filter keeps, each still with all its cases. All are
   * loaded before any is judged, so that a bad folder is found at once.
   */
  public List<Problem> loadAll(List<String> names, CaseFilter filter) {
    return select(ProblemLocator.locate(names).stream().map(this::load).toList(), filter);
  }

  /** As {@link #loadAll}, but a bad problem among several is reported, and the rest go on. */
  public List<Problem> loadValid(List<String> names, CaseFilter filter) {
    List<Path> locations = ProblemLocator.locate(names);
    located = locations.size();
    List<Problem> problems = new ArrayList<>();
    for (Path location : locations) {
      try {
        Problem problem = load(location);
        SolutionJudge.requireCases(problem);
        problems.add(problem);
      } catch (BadInputException e) {
        if (problems.isEmpty() && location.equals(locations.get(located - 1))) {
          throw e;
        }
        skip(e);
      }
    }
    return select(problems, filter);
  }

  private List<Problem> select(List<Problem> problems, CaseFilter filter) {
    filter.check(problems);
    List<Problem> selected =
        problems.stream().filter(problem -> !filter.apply(problem).cases().isEmpty()).toList();
    located = selected.size();
    return selected;
  }

  /** Reports a bad problem if it is one of several, and otherwise throws its fault. */
  public void skip(BadInputException fault) {
    if (located <= 1) {
      throw fault;
    }
    terminal.note("judge: " + fault.getMessage());
    skippedAny = true;
  }

  /** Whether a bad problem was left out, for which the exit status must be 2 at least. */
  public boolean skippedAny() {
    return skippedAny;
  }

  /** Gives a package that states no time limit the one that its solutions imply, and says how. */
  public Problem settle(Problem problem) {
    terminal.progress("reading " + problem.name());
    TimeLimitDerivation.Settled settled = TimeLimitDerivation.settle(session, problem);
    if (!settled.how().isEmpty()) {
      terminal.note(problem.name() + ": " + settled.how());
    }
    return settled.problem();
  }
}
