package judge.command.verify;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import judge.command.common.CaseFilter;
import judge.command.common.ProblemLoader;
import judge.command.profile.ProfileNotes;
import judge.command.run.Shard;
import judge.command.verify.Verification.Share;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.TimeLimitDerivation;
import judge.model.problem.JurySolution;
import judge.model.problem.LeftOut;
import judge.model.problem.Problem;
import judge.model.problem.SkippedCheck;
import judge.model.problem.Solution;
import judge.model.result.Finding;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.report.RerunCommand;
import judge.report.terminal.SubtaskGrid;
import judge.report.terminal.Terminal;
import judge.report.terminal.VerifyView;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Interruption;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.Units;

/** What {@code judge verify} does: verifies problems in turn, and accounts for what it left out. */
public final class Verifier {
  /**
   * What the user asked for.
   *
   * @param failFast whether to stop after the first problem that fails
   * @param strict whether a skipped check or a warning fails
   */
  public record Options(
      CaseFilter filter, Shard shard, JudgingMode mode, boolean failFast, boolean strict) {}

  private final Session session;
  private final ProblemLoader loader;
  private final Options options;
  private final Terminal terminal;
  private final VerifyView view;
  private final List<SolutionResult> solutions = new ArrayList<>();
  private final List<Finding> findings = new ArrayList<>();
  private final List<String> unchecked = new ArrayList<>();
  private int skippedSolutions;
  private int verifiedProblems;
  private boolean leftOut;

  public Verifier(
      Session session,
      ProblemLoader loader,
      Options options,
      Terminal terminal,
      RerunCommand rerun) {
    this.terminal = terminal;
    this.session = session;
    this.loader = loader;
    this.options = options;
    this.view = new VerifyView(terminal, rerun);
  }

  public Results verify(List<Problem> problems) {
    if (problems.stream().allMatch(Verifier::hasNothingToVerify)) {
      throw new BadInputException(
          problems.get(0).location(),
          "has nothing to verify: it lists no solution and no validator");
    }
    List<Share> shares =
        problems.stream().map(problem -> Share.of(problem, options.shard())).toList();
    try {
      for (int i = 0;
          i < problems.size() && !(options.failFast() && results().exitStatus() != 0);
          i++) {
        verify(problems.get(i), shares.get(i));
      }
    } catch (CancelledException e) {
      // The summary says what the signal left unchecked.
      terminal.clearProgress();
    }
    noteWhatWasLeftOut(problems, shares);
    int warnings =
        problems.stream().mapToInt(problem -> problem.warnings().size()).sum()
            + count(Finding.Status.WARNING);
    if (options.strict()) {
      failForDoubts(problems.get(0), warnings);
    }
    leftOut |=
        loader.skippedAny()
            || problems.stream()
                .anyMatch(problem -> !options.filter().apply(problem).leftOut().isEmpty());
    Results results = results();
    view.finished(results, warnings);
    return results;
  }

  private static boolean hasNothingToVerify(Problem problem) {
    return problem.allSolutions().isEmpty()
        && problem.tools().validators().isEmpty()
        && problem.spec() == null
        && problem.toolTests().isEmpty()
        && problem.skipped().isEmpty()
        && problem.flaws().isEmpty()
        && problem.subtasks().isEmpty();
  }

  private void verify(Problem whole, Share share) {
    terminal.progress("reading " + whole.name());
    Predicate<JurySolution> skipped =
        listed -> Verification.whyCannotRun(session, whole, listed).isPresent();
    boolean noneCanRun = whole.allSolutions().stream().allMatch(skipped);
    TimeLimitDerivation.Settled settled;
    try {
      // With no solution that can be run, there is no limit to derive and none to apply.
      settled =
          noneCanRun
              ? TimeLimitDerivation.Settled.asStated(whole)
              : TimeLimitDerivation.settle(session, whole);
    } catch (BadInputException e) {
      loader.skip(e);
      return;
    }
    Problem problem = options.filter().apply(settled.problem());
    view.started(problem, settled.how());
    Set<String> extensions = new HashSet<>();
    for (JurySolution listed : share.solutions()) {
      if (extensions.add(FileNames.extension(listed.source()))) {
        ProfileNotes.show(session, problem, Solution.of(problem, listed), terminal);
      }
    }
    int earlier = solutions.size();
    new Verification(session, problem, options.mode(), this::found)
        .run(share, settled.known(), this::judged);
    SubtaskGrid.show(terminal, problem, solutions.subList(earlier, solutions.size()));
    verifiedProblems++;
    problem.leftOut().stream().map(LeftOut::reason).distinct().forEach(unchecked::add);
    skippedSolutions += (int) share.solutions().stream().filter(skipped).count();
    boolean listsAny =
        !whole.allSolutions().isEmpty()
            || whole.skipped().stream().anyMatch(SkippedCheck::solution);
    if (noneCanRun && listsAny && options.shard().isWhole()) {
      leftOut = true;
      unchecked.add("every solution of " + problem.name() + " was skipped");
    }
  }

  private void noteWhatWasLeftOut(List<Problem> problems, List<Share> shares) {
    int cases =
        problems.stream()
            .mapToInt(
                problem -> problem.cases().size() - options.filter().apply(problem).cases().size())
            .sum();
    if (cases > 0) {
      unchecked.add(Units.count(cases, "case") + " left out by --case");
    }
    if (openExpectations() > 0) {
      unchecked.add(
          "the expected result of "
              + Units.count(openExpectations(), "solution")
              + ", which the cases that were judged do not show");
    }
    int unjudged =
        shares.stream().mapToInt(share -> share.solutions().size()).sum()
            - solutions.size()
            - skippedSolutions;
    if (unjudged > 0) {
      unchecked.add(Units.count(unjudged, "solution") + " not judged");
    }
    if (verifiedProblems < problems.size()) {
      unchecked.add(
          Units.count(problems.size() - verifiedProblems, "problem") + " not verified to the end");
    }
    if (loader.skippedAny()) {
      unchecked.add("the problems whose errors are shown above");
    }
  }

  private void failForDoubts(Problem first, int warnings) {
    long skipped = count(Finding.Status.SKIPPED) + openExpectations();
    if (skipped + warnings > 0) {
      found(
          new Finding(
              first.name(),
              "--strict",
              Finding.Status.FAILED,
              Units.count(skipped, "skipped check") + " and " + Units.count(warnings, "warning")));
    }
  }

  private long openExpectations() {
    return solutions.stream()
        .filter(result -> !requireNonNull(result.expectation()).checked())
        .count();
  }

  private int count(Finding.Status status) {
    return (int) findings.stream().filter(finding -> finding.status() == status).count();
  }

  private void found(Finding finding) {
    findings.add(finding);
    view.found(finding);
  }

  private void judged(SolutionResult result) {
    solutions.add(result);
    view.judged(result);
  }

  private Results results() {
    return new Results(solutions, findings, Interruption.requested(), unchecked, leftOut);
  }
}
