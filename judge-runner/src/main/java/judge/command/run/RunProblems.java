package judge.command.run;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import judge.command.common.ProblemLoader;
import judge.command.profile.ProfileNotes;
import judge.command.run.watch.Watch;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.format.companion.CphTests;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.result.CaseResult;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.report.terminal.RunView;
import judge.report.terminal.Terminal;
import judge.support.concurrency.Interruption;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/** {@code judge run}: judges a solution on each chosen problem, once or after every save. */
public final class RunProblems {
  private final RunRequest request;
  private final Terminal terminal;
  private final Supplier<Session> sessions;
  private final Function<Session, ProblemLoader> loaders;
  private final Consumer<Results> reports;

  /**
   * @param reports takes the results while their session is still open
   */
  public RunProblems(
      RunRequest request,
      Terminal terminal,
      Supplier<Session> sessions,
      Function<Session, ProblemLoader> loaders,
      Consumer<Results> reports) {
    this.request = request;
    this.terminal = terminal;
    this.sessions = sessions;
    this.loaders = loaders;
    this.reports = reports;
  }

  /** Returns the exit status. */
  public int once() {
    return run(null);
  }

  /** Ends only by a signal, or by an error in the first round. */
  public int watch() {
    Watch watch = new Watch(terminal, request.solution().environment());
    return watch.forever(() -> run(watch));
  }

  private int run(@Nullable Watch watch) {
    try (Session session = sessions.get()) {
      ProblemLoader loader = loaders.apply(session).forSource(request.solution().source());
      Problem settings =
          request.input() == null
              ? null
              : loader.loadSettings(request.problems(), request.solution());
      if (settings != null
          && watch == null
          && requireNonNull(request.input()).isDialogue(settings, terminal)) {
        return new PlayTheJudge(session, terminal)
            .against(settings, request.solution().of(settings));
      }
      Results results = judge(session, loader, load(session, loader, settings), watch);
      // A round that a save cut short leaves the last report as it is.
      if (watch == null || watch.finished(results)) {
        reports.accept(results);
      }
      return results.exitStatus();
    }
  }

  private Results judge(
      Session session, ProblemLoader loader, List<Problem> loaded, @Nullable Watch watch) {
    List<Problem> problems = loaded;
    // A solution that is missing is found before any problem is judged.
    problems.forEach(request.solution()::of);
    if (watch != null) {
      problems = watch.begin(problems, request.solution()::of, session.builder());
    }
    Shard shard = request.shard().fromTheStart();
    List<SolutionResult> results = new ArrayList<>();
    for (Problem whole : problems) {
      CaseGroup chosen = chosenCases(whole, shard);
      if (chosen.parts().isEmpty()) {
        continue;
      }
      Problem problem = request.filter().apply(loader.settle(whole)).withRoot(chosen);
      SolutionResult result =
          judge(
              session,
              watch == null ? problem : watch.failuresFirst(problem),
              watch != null && terminal.isTerminal(1));
      results.add(result);
      if (result.outcome().isInterrupted()
          || (request.mode().reach() == JudgingMode.Reach.FIRST_FAILURE
              && (result.outcome().verdict().failed() || result.outcome().kind().fallsShort()))) {
        break;
      }
    }
    if (results.isEmpty()) {
      terminal.note("judge: no case falls to this shard");
    } else if (results.size() > 1) {
      RunView.summarise(terminal, results);
    }
    return new Results(results, List.of(), Interruption.requested());
  }

  private List<Problem> load(Session session, ProblemLoader loader, @Nullable Problem problem) {
    CustomInput input = request.input();
    if (input != null && problem != null) {
      request.solution().of(problem);
      return List.of(input.replaceCases(loader.settle(problem), session, terminal));
    }
    return loader.loadAll(request.problems(), request.solution(), request.filter());
  }

  private CaseGroup chosenCases(Problem whole, Shard shard) {
    // A score belongs to all of a problem's cases, so a scoring problem is one piece of work.
    boolean taken = whole.scoring() && shard.takesNext();
    return request
        .filter()
        .apply(whole)
        .root()
        .map(testCase -> (whole.scoring() ? taken : shard.takesNext()) ? testCase : null);
  }

  private SolutionResult judge(Session session, Problem problem, boolean brief) {
    Solution solution = request.solution().of(problem);
    ProfileNotes.show(session, problem, solution, terminal, request.verbose());
    RunView view =
        new RunView(
                terminal,
                problem,
                solution,
                request.input() == null ? request.rerun() : null,
                request.mode())
            .brief(brief);
    SolutionResult result = SolutionJudge.judge(session, problem, solution, request.mode(), view);
    view.finished(result);
    if (request.input() == null) {
      explainMissingAnswers(result);
    }
    return result;
  }

  private void explainMissingAnswers(SolutionResult result) {
    Problem problem = result.problem();
    List<Case> unjudged =
        problem.cases().stream()
            .filter(problem::lacksAnswer)
            .collect(Collectors.toCollection(ArrayList::new));
    Set<String> generated =
        problem.cases().stream()
            .filter(Case::hasGenerator)
            .map(Case::name)
            .collect(Collectors.toSet());
    result.cases().stream()
        .map(CaseResult::testCase)
        .filter(one -> generated.contains(one.name()) && problem.lacksAnswer(one))
        .forEach(unjudged::add);
    if (unjudged.isEmpty() || problem.comparesNothing()) {
      return;
    }
    Case first = unjudged.get(0);
    Path input = first.input();
    String name = problem.isZipped() ? first.name() : FileNames.shown(input);
    String remedy =
        FileNames.hasExtension(input, "in")
            ? "add %1$s.ans or %1$s.out beside it".formatted(FileNames.stem(input))
            : "add one";
    if (CphTests.title(first).isPresent() && !problem.isZipped()) {
      name = first.name();
      remedy = "fill in the expected output of " + CphTests.title(first).get();
    } else if (generated.contains(first.name())) {
      name = first.name();
      remedy = "name a file under its key 'answer'";
    }
    String others = unjudged.size() == 1 ? "" : " (nor have " + (unjudged.size() - 1) + " more)";
    terminal.note(
        "judge: "
            + name
            + ": has no answer"
            + others
            + ": "
            + remedy
            + ", or leave it out with --case");
  }
}
