package judge.engine.judging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import judge.engine.check.Checker;
import judge.engine.check.Comparer;
import judge.engine.check.Feedback;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Exit;
import judge.engine.process.InteractiveRun;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.engine.process.Transcript;
import judge.model.problem.Case;
import judge.model.problem.JudgingRules;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Usage;
import judge.support.text.Units;

/**
 * The part of a case's run in which the solution talks to an interactor, a manager or a testing
 * tool.
 */
record DialogueRun(
    CaseRun caseRun, CaseJudge judge, CaseCheck checking, CaseLog log, Case testCase) {
  CheckResult run(Checker interactor, Path input, WorkingFolder folder) throws IOException {
    TestingTool tool = judge.checkers.testingTool;
    if (interactor.protocol() == Tools.Protocol.CMS) {
      return withManager(interactor, input, folder);
    }
    Job solution = folder.job(testCase.rules().solution(), judge.limits(), null);
    return tool == null
        ? withInteractor(interactor, input, solution, folder)
        : tool.run(
            checking,
            input,
            solution,
            both -> {
              Optional<CheckResult> failure = caseRun.failure(both.solution().run(), folder);
              boolean ownFault =
                  both.starts() == 1
                      && failure.isPresent()
                      && !isConsequence(both.solution(), both.tool());
              CheckResult heard = ownFault ? failure.get() : tool.verdict(both, testCase);
              return heard.verdict().failed() && !ownFault
                  ? heard
                  : failure
                      .map(found -> withWaitingHint(found, both.solution().run(), ""))
                      .orElse(heard);
            });
  }

  /** Whether a solution's failure may only come from the tool's having hung up on it. */
  private static boolean isConsequence(PipeDialogue.Ended solution, PipeDialogue.Ended tool) {
    Run run = solution.run();
    return run.exit().signal() == Exit.SIGPIPE
        || run.errors().contains("Broken pipe")
        || (tool.order() < solution.order()
            && !(run.stop() == ExceededLimit.NONE && run.exit().crashed()))
        || (run.waited()
            && tool.run().stop() != ExceededLimit.NONE
            && tool.run().stop() != ExceededLimit.STUCK);
  }

  private static CheckResult withWaitingHint(CheckResult failure, Run run, String transcript) {
    boolean unfinished =
        !transcript.isEmpty()
            && !transcript.endsWith("\n")
            && transcript.charAt(transcript.lastIndexOf('\n') + 1) == Transcript.SOLUTION;
    return run.waited()
        ? failure.plus(List.of(unfinished ? Hints.LINE_END : Hints.FLUSH))
        : failure;
  }

  private CheckResult withInteractor(
      Checker interactor, Path input, Job solution, WorkingFolder folder) throws IOException {
    try (InteractiveRun both = talk(interactor, input, solution, log.wantsDialogue())) {
      log.dialogue(both.transcript());
      CheckResult heard = interactor.check(both.interactor(), checking.feedback());
      Optional<CheckResult> failure = caseRun.failure(both.solution(), folder);
      // A solution that only waited, for an interactor that never finished, did not fail first.
      boolean keptWaiting =
          both.solution().waited()
              && both.interactor().stop() != ExceededLimit.NONE
              && both.interactor().stop() != ExceededLimit.STUCK;
      if (heard.verdict() != Verdict.AC && (both.interactorFirst() || keptWaiting)) {
        return heard;
      } else if (failure.isPresent()
          && both.solution().stop() == ExceededLimit.STUCK
          && !log.wantsDialogue()) {
        // It is over as quickly a second time, and then the judge sees who spoke last.
        try (InteractiveRun again = talk(interactor, input, solution, /* transcript= */ true)) {
          return withWaitingHint(failure.get(), both.solution(), again.transcript());
        }
      } else if (failure.isPresent()) {
        return both.interactorFirst()
            ? failure.get()
            : withWaitingHint(failure.get(), both.solution(), both.transcript());
      }
      return heard.verdict() == Verdict.AC && interactor.protocol() == Tools.Protocol.TESTLIB
          ? checkInteractorOutput(input, heard)
          : heard;
    }
  }

  private InteractiveRun talk(Checker interactor, Path input, Job solution, boolean transcript)
      throws IOException {
    return judge
        .session
        .runner()
        .interact(
            solution,
            checking.job(interactor, input, null).outlasting(solution),
            new InteractiveRun.Options(interactor.protocol().accepting(), transcript));
  }

  /** A testlib interactor often only copies the replies to a file, and leaves the verdict open. */
  private CheckResult checkInteractorOutput(Path input, CheckResult heard) throws IOException {
    Path file = checking.feedback().interactorOutput();
    Output output = Feedback.wrote(file) ? Output.ofWritten(checking.takeAway(file)) : Output.EMPTY;
    boolean compared = judge.checkers().isEmpty();
    boolean alone =
        compared
            && (judge.problem.judging().has(JudgingRules.Rule.INTERACTOR_DECIDES_ALONE)
                || Comparer.isBlank(output.content())
                || Comparer.isBlank(checking.answer()));
    CheckResult check = caseRun.checkToolsOutput(input, output, alone);
    if (check.verdict() != Verdict.AC) {
      return compared ? check.plus(List.of(Hints.CHECKER_NONE)) : check;
    }
    return compared ? heard : check.score() == null ? check.withScore(heard.score()) : check;
  }

  /**
   * As in CMS, each process has the limits to itself, and their times together must be within the
   * limit too.
   */
  private CheckResult withManager(Checker manager, Path input, WorkingFolder first)
      throws IOException {
    Tools.Pipes wiring = judge.problem.tools().pipes();
    List<WorkingFolder> folders = new ArrayList<>(List.of(first));
    try (PipeDialogue pipes =
        new PipeDialogue(judge.session, wiring.processes(), checking.folder())) {
      List<Job> solutions = new ArrayList<>();
      List<String> names = new ArrayList<>(manager.helper().arguments());
      for (int i = 0; i < wiring.processes(); i++) {
        folders.addAll(
            i == 0
                ? List.of()
                : List.of(new WorkingFolder(judge.session, judge.problem, judge.program())));
        List<String> arguments =
            new ArrayList<>(wiring.asArguments() ? List.of(pipes.down(i), pipes.up(i)) : List.of());
        arguments.addAll(wiring.numbered() ? List.of("" + i) : List.of());
        Job job = folders.get(i).job(arguments, judge.limits(), null);
        solutions.add(wiring.asArguments() ? job : pipes.onStreams(job, i));
        names.addAll(List.of(pipes.up(i), pipes.down(i)));
      }
      Path own = checking.job(manager, input, null).folder();
      Path clean = judge.session.cleanFiles().of(input, testCase.rules().raw(), checking::folder);
      CleanFiles.copy(clean, own.resolve("input.txt"));
      List<PipeDialogue.Ended> all = pipes.run(solutions, manager.tool().job(names, own, clean));
      return verdict(
          manager, input, all.subList(0, solutions.size()), all.get(solutions.size()), first);
    } finally {
      folders.stream().skip(1).forEach(WorkingFolder::close);
    }
  }

  private CheckResult verdict(
      Checker manager,
      Path input,
      List<PipeDialogue.Ended> solutions,
      PipeDialogue.Ended tool,
      WorkingFolder folder)
      throws IOException {
    Optional<CheckResult> later = Optional.empty();
    // The process that ended first is the likeliest cause of whatever went wrong afterwards.
    for (PipeDialogue.Ended one :
        solutions.stream().sorted(Comparator.comparingInt(PipeDialogue.Ended::order)).toList()) {
      Optional<CheckResult> failure =
          caseRun.failure(one.run(), folder).map(found -> withWaitingHint(found, one.run(), ""));
      if (failure.isPresent() && !isConsequence(one, tool)) {
        return failure.get();
      }
      later = later.or(() -> failure);
    }
    Usage total =
        solutions.stream().map(one -> one.run().usage()).reduce(Usage::plus).orElseThrow();
    log.run(total, log.errors());
    if (later.isEmpty() && total.time().compareTo(judge.limits().time()) > 0) {
      return CheckResult.of(
          Verdict.TLE,
          "its processes used "
              + Units.time(total.time())
              + " together; the limit is "
              + Units.time(judge.limits().time()),
          List.of());
    } else if (tool.run().stop() == ExceededLimit.STUCK
        || tool.run().exit().signal() == Exit.SIGPIPE) {
      return later.orElse(
          CheckResult.of(
              Verdict.WA,
              "the solution ended while the manager was still talking to it",
              List.of()));
    }
    CheckResult heard =
        judge.problem.tools().pipes().printsOutput() && tool.run().succeeded()
            ? caseRun.checkToolsOutput(
                input, Output.of(tool.run().output()), judge.checkers().isEmpty())
            : manager.check(tool.run(), checking.feedback());
    return heard.verdict() == Verdict.AC ? later.orElse(heard) : heard;
  }
}
