package judge.engine.judging;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import judge.engine.check.Checker;
import judge.engine.check.Comparer;
import judge.engine.check.Content;
import judge.engine.process.ExceededLimit;
import judge.engine.process.InteractiveRun;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.engine.process.Runner;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.model.result.Usage;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;
import judge.support.files.TextFiles;
import org.jspecify.annotations.Nullable;

/** One try at one case: runs the solution, once for each pass, and has its output checked. */
final class CaseRun {
  /** A result, and whether a busy machine could be the cause of it. */
  record Outcome(CaseResult result, boolean loadMayExplain) {}

  private final CaseJudge judge;
  private final Session session;
  private final Runner runner;
  private final Case testCase;
  private Scratch.@Nullable Folder checkerFolder;
  private @Nullable Usage usage;
  private @Nullable Path keptOutput;
  private boolean loadMayExplain;

  CaseRun(CaseJudge judge, Case testCase) {
    this.judge = judge;
    this.session = judge.session;
    this.runner = session.runner();
    this.testCase = testCase;
  }

  Outcome make() {
    try {
      CheckResult check = passes();
      if (check.verdict() != Verdict.AC) {
        session.scratch().requireSpace();
      }
      return new Outcome(new CaseResult(testCase, check, usage, keptOutput, null), loadMayExplain);
    } catch (IOException e) {
      throw new JudgeFaultException("cannot judge the case " + testCase.name(), e);
    } finally {
      if (checkerFolder != null) {
        checkerFolder.close();
      }
    }
  }

  /** The checker's folder, which the solution never sees. Most cases need none. */
  private Path checkerFolder() {
    if (checkerFolder == null) {
      checkerFolder = session.scratch().newFolder();
    }
    return checkerFolder.path();
  }

  private Path feedback() throws IOException {
    return Files.createDirectories(checkerFolder().resolve("feedback"));
  }

  private CheckResult passes() throws IOException {
    int most = judge.problem.judging().passes();
    Path input =
        session.cleanFiles().of(testCase.input(), testCase.rules().raw(), this::checkerFolder);
    for (int pass = 1; ; pass++) {
      CheckResult check;
      Path folder = session.scratch().borrowFolder();
      try {
        check =
            judge.interactor == null
                ? batch(input, folder)
                : interactive(judge.interactor, input, folder);
      } finally {
        session.scratch().giveBack(folder);
      }
      if (most == 1) {
        return check;
      }
      Path next = feedback().resolve("nextpass.in");
      if (check.verdict() != Verdict.AC) {
        return new CheckResult(
            check.verdict(),
            "pass " + pass + ": " + check.message(),
            check.details(),
            check.line(),
            null);
      } else if (!Checker.wrote(next)) {
        return check;
      } else if (pass == most) {
        return CheckResult.of(
            Verdict.JE,
            "the validator asked for more than the "
                + most
                + " passes that validation_passes allows",
            List.of());
      }
      input = Files.move(next, checkerFolder().resolve("pass" + (pass + 1) + ".in"));
    }
  }

  private CheckResult batch(Path input, Path folder) throws IOException {
    try (Run run =
        runner.run(
            judge
                .program()
                .job(
                    testCase.rules().solution(), judge.limits(), folder, Job.Use.SCRATCH, input))) {
      Optional<CheckResult> failure = failure(run);
      CheckResult check =
          failure.isPresent()
              ? failure.get()
              : check(input, run.output()::open, run.output()::file);
      if (check.verdict() != Verdict.AC && run.output().size() > 0) {
        keptOutput =
            session
                .failedOutputs()
                .keep(testCase.name(), ".out", run.output()::open, run.output().size());
      }
      return explained(check, run, "");
    }
  }

  private CheckResult check(Path input, Content output, Supplier<Path> outputFile)
      throws IOException {
    CaseRules rules = testCase.rules();
    Path answerFile = testCase.answer();
    Content answer =
        () ->
            answerFile == null
                ? InputStream.nullInputStream()
                : rules.comparison().rawBytes()
                    ? Files.newInputStream(answerFile)
                    : TextFiles.open(answerFile);
    if (judge.checkers.isEmpty()) {
      return Comparer.compare(answer, output, rules.comparison());
    } else if (judge.options.has(JudgingMode.Option.TRUST_EQUAL_BYTES)
        && !judge.problem.scoring()
        && judge.problem.judging().passes() == 1
        && Comparer.sameBytes(answer, output)) {
      return CheckResult.ACCEPTED;
    }
    Path printed = session.cleanFiles().ofOutput(outputFile.get(), rules.raw(), checkerFolder());
    CheckResult check = CheckResult.ACCEPTED;
    for (Checker checker : judge.checkers) {
      try (Run run = runner.run(job(checker, input, runner.share(printed, checkerFolder())))) {
        loadMayExplain |= run.stop() == ExceededLimit.WALL;
        check = checker.check(run, feedback());
      }
      if (check.verdict() != Verdict.AC) {
        break;
      }
    }
    return check;
  }

  private Job job(Checker checker, Path input, @Nullable Path output) throws IOException {
    Path answer =
        testCase.answer() == null
            ? Files.write(checkerFolder().resolve("empty.ans"), new byte[0])
            : session
                .cleanFiles()
                .of(testCase.answer(), testCase.rules().raw(), this::checkerFolder);
    return checker.job(
        runner.share(input, checkerFolder()),
        output,
        runner.share(answer, checkerFolder()),
        feedback(),
        testCase.rules().checker().of(checker.tool().source()));
  }

  private CheckResult interactive(Checker interactor, Path input, Path folder) throws IOException {
    Job asks =
        judge
            .program()
            .job(testCase.rules().solution(), judge.limits(), folder, Job.Use.SCRATCH, null);
    Job replies = job(interactor, input, null).outlasting(asks);
    try (InteractiveRun dialogue =
        runner.converse(
            asks,
            replies,
            new InteractiveRun.Terms(
                interactor.protocol().accepting(),
                judge.options.has(JudgingMode.Option.TRANSCRIPT)))) {
      CheckResult heard = interactor.check(dialogue.interactor(), feedback());
      Optional<CheckResult> failure = failure(dialogue.solution());
      // A solution that only waited, for an interactor that never finished, did not fail first.
      boolean keptWaiting =
          dialogue.solution().stop() == ExceededLimit.WALL
              && dialogue.interactor().stop() != ExceededLimit.NONE;
      CheckResult check =
          heard.verdict() != Verdict.AC && (dialogue.interactorFirst() || keptWaiting)
              ? heard
              : failure.orElse(heard);
      if (check.verdict() == Verdict.AC
          && !judge.checkers.isEmpty()
          && Checker.wrote(Checker.interactorsOutput(feedback()))) {
        Path written = Checker.interactorsOutput(feedback());
        check = check(input, () -> Files.newInputStream(written), () -> written);
      }
      return explained(check, dialogue.solution(), dialogue.transcript());
    }
  }

  private Optional<CheckResult> failure(Run run) {
    usage = usage == null ? run.usage() : usage.max(run.usage());
    Optional<CheckResult> failure =
        VerdictPrecedence.failure(run, judge.program(), judge.limits(), runner.stackCeiling());
    loadMayExplain |=
        failure.isPresent()
            && failure.get().verdict() == Verdict.TLE
            && (run.stop() == ExceededLimit.WALL || !runner.measures());
    return failure;
  }

  private CheckResult explained(CheckResult check, Run run, String transcript) {
    if (check.verdict() == Verdict.AC) {
      return check;
    }
    List<Detail> details = new ArrayList<>(check.details());
    details.addAll(
        session
            .failedOutputs()
            .detail("transcript (> solution, < interactor)", testCase.name(), transcript));
    details.addAll(session.failedOutputs().detail("standard error", testCase.name(), run.errors()));
    return new CheckResult(check.verdict(), check.message(), details, check.line(), null);
  }
}
