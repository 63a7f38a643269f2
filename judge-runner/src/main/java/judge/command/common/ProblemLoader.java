package judge.command.common;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import judge.command.profile.JudgeProfile;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.engine.judging.TimeLimitDerivation;
import judge.engine.tools.GeneratedCases;
import judge.format.Formats;
import judge.format.LoadOption;
import judge.format.ProblemLocator;
import judge.format.folder.OwnFiles;
import judge.format.folder.StarterMark;
import judge.model.problem.Problem;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/** Finds and loads the problems that a user names, with the command line's settings applied. */
public final class ProblemLoader {
  private final Session session;
  private final UnaryOperator<Problem> overrides;
  private final Set<LoadOption> options;
  private final Terminal terminal;
  private UnaryOperator<Problem> profile = UnaryOperator.identity();
  private UnaryOperator<Problem> typedTools = UnaryOperator.identity();
  private final ProblemLocator locator;
  private @Nullable OverwriteGuard guard;
  private @Nullable Path source;
  private int located;
  private boolean skippedAny;

  /**
   * @param options what the overrides make up for, such as a checker that is absent
   */
  public ProblemLoader(
      Session session,
      UnaryOperator<Problem> overrides,
      Set<LoadOption> options,
      Terminal terminal) {
    this.options = options;
    this.session = session;
    this.overrides = overrides;
    this.terminal = terminal;
    locator = new ProblemLocator(session.environment());
  }

  /** Applies --as last, so that it does not reach the programs that generate cases. */
  public ProblemLoader withProfile(UnaryOperator<Problem> typed) {
    profile = typed;
    return this;
  }

  /**
   * Gives each problem the tools that were typed, so that none is taken for the folder's solution.
   */
  public ProblemLoader withTools(UnaryOperator<Problem> typed) {
    typedTools = typed;
    return this;
  }

  /** Keeps the command's output options from replacing the files of any problem that is loaded. */
  public ProblemLoader guardedBy(OverwriteGuard outputs) {
    guard = outputs;
    return this;
  }

  /** The problem in a folder or zip, which may have no cases yet, or lack some that it lists. */
  public Problem load(Path location) {
    Set<LoadOption> lenient = EnumSet.of(LoadOption.CASES_CHOSEN);
    lenient.addAll(options);
    return prepare(Formats.load(session, location, source, lenient));
  }

  /** A verdict on all of a problem's cases needs all of them to be there. */
  private Problem load(Path location, CaseFilter filter) {
    return filter.keepsAll()
        ? prepare(Formats.load(session, location, source, options))
        : load(location);
  }

  private Problem prepare(Problem loaded) {
    Problem own = withoutUntouchedStarter(typedTools.apply(loaded));
    Problem problem =
        JudgeProfile.applyOwn(
            InteractiveProblems.withCaseForTestingTool(overrides.apply(own), session.scratch()),
            session.environment());
    OwnFiles.of(own)
        .flatMap(OwnFiles::remark)
        .ifPresent(remark -> terminal.note("judge: " + remark));
    if (guard != null) {
      guard.protect(own.files());
      guard.protect(problem.files());
    }
    problem
        .warnings()
        .forEach(warning -> terminal.note("judge: warning: " + problem.name() + ": " + warning));
    return profile.apply(GeneratedCases.onDemand(session, problem, terminal::progress));
  }

  /**
   * A starter that was never touched gives way to what the user wrote, and so is no reference for
   * it.
   */
  private Problem withoutUntouchedStarter(Problem problem) {
    Path starter = problem.tools().solution();
    if (starter == null
        || problem.confinement() != null
        || !problem.solutions().isEmpty()
        || !Files.isRegularFile(starter)
        || !starter.resolveSibling("").equals(problem.folder())
        || (source != null && FileNames.isSameFile(source, starter))) {
      return problem;
    }
    List<Path> written =
        new SourceFiles(session.environment())
            .in(problem.folder(), overrides.apply(problem).files()).stream()
                .filter(file -> !OwnFiles.isHelper(file))
                .toList();
    boolean another = source != null || !written.isEmpty();
    return another && StarterMark.isUntouched(starter)
        ? problem.withTools(
            problem.tools().withSolution(written.size() == 1 ? written.get(0) : null))
        : problem;
  }

  /** The one problem that an argument names; with none, the one in the user's folder. */
  public Problem loadOne(@Nullable String name) {
    return loadOne(name, null);
  }

  /** As {@link #loadOne(String)}, where a source also tells which problem of a round is meant. */
  public Problem loadOne(@Nullable String name, @Nullable Path source) {
    return load(locateOne(name, source));
  }

  /**
   * As {@link #loadOne(String, Path)}, for a command that gives a verdict on the filter's cases.
   */
  public Problem loadOne(@Nullable String name, @Nullable Path source, CaseFilter filter) {
    Problem problem = load(locateOne(name, source), filter);
    InteractiveProblems.requireInteractor(problem);
    return problem;
  }

  private Path locateOne(@Nullable String name, @Nullable Path source) {
    this.source = source == null ? this.source : source;
    List<Path> found = name == null ? locator.forSource(source) : List.of(locator.locateOne(name));
    if (found.size() == 1) {
      return found.get(0);
    } else if (source != null && !Files.exists(source)) {
      throw new BadInputException(source, "no such file or folder");
    }
    String none = "no cases here" + (source == null ? "" : " for " + FileNames.shown(source));
    if (!found.isEmpty()) {
      throw new BadInputException(
          (source == null
                  ? "there are several problems here; name one: "
                  : none + "; say which problem the solution is for: ")
              + names(found));
    }
    throw new BadInputException(
        none
            + ": save NAME.in with NAME.ans in this folder, or "
            + (locator.shipped().isEmpty()
                ? "name a problem's folder"
                : "name a problem (" + names(locator.shipped()) + ")")
            + "; 'judge run --input FILE' needs no cases");
  }

  private static String names(List<Path> problems) {
    return problems.stream().map(FileNames::base).collect(Collectors.joining(", "));
  }

  /** The problems that the arguments name, or with none those in the user's folder. */
  private List<Path> locate(List<String> names) {
    List<Path> found = locator.locate(names);
    Optional<Path> source =
        found.isEmpty() ? new SourceFiles(session.environment()).firstHere() : Optional.empty();
    if (source.isPresent()) {
      return List.of(locateOne(null, source.get()));
    }

    if (found.isEmpty()) {
      throw new BadInputException(
          "no cases here or under ./cases; name a problem's folder, or make one with 'judge new NAME'");
    }
    return found;
  }

  /** As {@link #loadOne}, but where no one problem is meant, the default limits and no cases. */
  public Problem loadSettings(List<String> names, SolutionChoice solution) {
    if (names.size() > 1) {
      throw new BadInputException("--input runs on one problem; name only one");
    }
    List<Path> found =
        names.isEmpty()
            ? locator.forSource(solution.source())
            : List.of(locator.locateOne(names.get(0)));
    return found.size() == 1 ? load(found.get(0)) : prepare(emptyProblem());
  }

  private Problem emptyProblem() {
    Path here = session.environment().folder();
    return Problem.builder(here, here).build();
  }

  /**
   * The problems that have a case which the filter keeps, each still with all its cases. All are
   * loaded before any is judged, so that a bad folder is found at once.
   */
  public List<Problem> loadAll(List<String> names, CaseFilter filter) {
    return loadEach(locate(names), filter);
  }

  /** As {@link #loadAll(List, CaseFilter)}, where a solution that is given is for one problem. */
  public List<Problem> loadAll(List<String> names, SolutionChoice solution, CaseFilter filter) {
    if (names.isEmpty()
        && InteractiveProblems.hasTestingTool(overrides.apply(emptyProblem()))
        && locator.forSource(solution.source()).isEmpty()) {
      return select(List.of(prepare(emptyProblem())), filter);
    }

    return names.isEmpty() && solution.given()
        ? loadEach(List.of(locateOne(null, solution.source())), filter)
        : loadAll(names, filter);
  }

  private List<Problem> loadEach(List<Path> locations, CaseFilter filter) {
    return select(locations.stream().map(location -> load(location, filter)).toList(), filter);
  }

  /** As {@link #loadAll}, but a bad problem among several is reported, and the rest go on. */
  public List<Problem> loadValid(List<String> names, CaseFilter filter) {
    List<Path> locations = locate(names);
    located = locations.size();
    List<Problem> problems = new ArrayList<>();
    for (Path location : locations) {
      try {
        Problem problem = load(location, filter);
        if (!InteractiveProblems.awaitsCases(problem)) {
          requireJudgeable(problem);
        }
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

  private List<Problem> select(List<Problem> loaded, CaseFilter filter) {
    List<Problem> problems =
        loaded.stream().filter(problem -> !InteractiveProblems.awaitsCases(problem)).toList();
    if (problems.isEmpty()) {
      requireJudgeable(loaded.get(0));
    }
    loaded.stream()
        .filter(InteractiveProblems::awaitsCases)
        .forEach(
            problem ->
                terminal.note(
                    "judge: "
                        + FileNames.shown(problem.location())
                        + ": skipped: it is interactive and has no cases"));
    problems.forEach(ProblemLoader::requireJudgeable);
    filter.check(problems);
    List<Problem> selected =
        problems.stream().filter(problem -> !filter.apply(problem).cases().isEmpty()).toList();
    located = selected.size();
    return selected;
  }

  private static void requireJudgeable(Problem problem) {
    InteractiveProblems.requireInteractor(problem);
    SolutionJudge.requireCases(problem);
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
    // The jury's solutions were not written for the judge that --as names.
    Problem plain = problem.withSources(problem.sources().withJudge(Map.of()));
    TimeLimitDerivation.Settled settled = TimeLimitDerivation.settle(session, plain);
    if (!settled.how().isEmpty()) {
      terminal.note(problem.name() + ": " + settled.how());
    }
    return settled.problem().withSources(problem.sources());
  }

  /**
   * Has a folder that holds a whole round give only the cases of this source; null for the folder's
   * one source.
   */
  public ProblemLoader forSource(@Nullable Path typed) {
    source = typed;
    return this;
  }

  /**
   * Where a case or a setting is saved: in the problem that is named, else in the one that {@code
   * judge run} would judge the source on, else beside the source.
   */
  public Path locateForSaving(@Nullable String name) {
    if (source != null && !Files.exists(source)) {
      throw new BadInputException(source, "no such file or folder");
    } else if (name != null || !locator.forSource(source).isEmpty()) {
      return locateOne(name, source);
    }
    return source == null
        ? session.environment().folder()
        : source.toAbsolutePath().normalize().resolveSibling("");
  }

  /**
   * The problem that takes a find: the one that was searched, unless the source is judged on tests
   * that lie elsewhere.
   */
  public Problem whereJudged(@Nullable String name, Problem searched) {
    List<Path> found = name == null ? locator.forSource(source) : List.of();
    return found.size() == 1 && !found.get(0).equals(searched.location())
        ? load(found.get(0))
        : searched;
  }

  /**
   * For a command that needs no cases: the problem that is named, else the source's folder if that
   * has cases, else the user's.
   */
  public Problem loadForSearch(@Nullable String name) {
    Optional<Path> beside = name == null ? locator.problemBeside(source) : Optional.empty();
    return beside.map(this::load).orElseGet(() -> loadOne(Objects.requireNonNullElse(name, ".")));
  }

  /** The name, or with none the user's folder, unless the source has cases beside it. */
  public @Nullable String orHere(@Nullable String name, @Nullable Path source) {
    return name == null && locator.problemBeside(source).isEmpty() ? "." : name;
  }
}
