package judge.judging;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import judge.check.Checker;
import judge.check.Comparer;
import judge.check.Content;
import judge.check.Detail;
import judge.check.Ruling;
import judge.files.JudgeFault;
import judge.files.TextFiles;
import judge.problem.Case;
import judge.problem.CaseRules;
import judge.problem.Verdict;
import judge.process.Dialogue;
import judge.process.Job;
import judge.process.Run;
import judge.process.Runner;
import judge.process.Scratch;
import judge.process.Stop;
import judge.process.Usage;
import org.jspecify.annotations.Nullable;

/** One try at one case: runs the solution, once for each pass, and has its output checked. */
final class Attempt {
  /** A result, and whether a busy machine could be the cause of it. */
  record Outcome(CaseResult result, boolean loadMayExplain) {}

  private final CaseJudge judge;
  private final Session session;
  private final Runner runner;
  private final Case testCase;
  private Scratch.@Nullable Folder desk;
  private @Nullable Usage usage;
  private @Nullable Path keptOutput;
  private boolean loadMayExplain;

  Attempt(CaseJudge judge, Case testCase) {
    this.judge = judge;
    this.session = judge.session;
    this.runner = session.runner();
    this.testCase = testCase;
  }

  Outcome make() {
    try {
      Ruling ruling = passes();
      if (ruling.verdict() != Verdict.AC) {
        session.scratch().requireSpace();
      }
      return new Outcome(new CaseResult(testCase, ruling, usage, keptOutput, null), loadMayExplain);
    } catch (IOException e) {
      throw new JudgeFault("cannot judge the case " + testCase.name(), e);
    } finally {
      if (desk != null) {
        desk.close();
      }
    }
  }

  /** The checker's folder, which the solution never sees. Most cases need none. */
  private Path desk() {
    if (desk == null) {
      desk = session.scratch().newFolder();
    }
    return desk.path();
  }

  private Path feedback() throws IOException {
    return Files.createDirectories(desk().resolve("feedback"));
  }

  private Ruling passes() throws IOException {
    int most = judge.problem.rules() == null ? 1 : judge.problem.rules().passes();
    Path input = session.cleanFiles().of(testCase.input(), testCase.rules().raw(), this::desk);
    for (int pass = 1; ; pass++) {
      Ruling ruling;
      Path folder = session.scratch().borrowFolder();
      try {
        ruling =
            judge.interactor == null
                ? batch(input, folder)
                : interactive(judge.interactor, input, folder);
      } finally {
        session.scratch().giveBack(folder);
      }
      if (most == 1) {
        return ruling;
      }
      Path next = feedback().resolve("nextpass.in");
      if (ruling.verdict() != Verdict.AC) {
        return new Ruling(
            ruling.verdict(),
            "pass " + pass + ": " + ruling.message(),
            ruling.details(),
            ruling.line(),
            null);
      } else if (!Checker.wrote(next)) {
        return ruling;
      } else if (pass == most) {
        return Ruling.of(
            Verdict.JE,
            "the validator asked for more than the "
                + most
                + " passes that validation_passes allows",
            List.of());
      }
      input = Files.move(next, desk().resolve("pass" + (pass + 1) + ".in"));
    }
  }

  private Ruling batch(Path input, Path folder) throws IOException {
    try (Run run =
        runner.run(
            judge
                .program()
                .job(
                    testCase.rules().solution(), judge.limits(), folder, Job.Use.SCRATCH, input))) {
      Optional<Ruling> failure = failure(run);
      Ruling ruling =
          failure.isPresent()
              ? failure.get()
              : check(input, run.output()::open, run.output()::file);
      if (ruling.verdict() != Verdict.AC && run.output().size() > 0) {
        keptOutput =
            session.keeper().keep(testCase.name(), ".out", run.output()::open, run.output().size());
      }
      return explained(ruling, run, "");
    }
  }

  private Ruling check(Path input, Content output, Supplier<Path> outputFile) throws IOException {
    CaseRules rules = testCase.rules();
    Path answerFile = testCase.answer();
    Content answer =
        () ->
            answerFile == null
                ? InputStream.nullInputStream()
                : rules.comparison().icpc()
                    ? Files.newInputStream(answerFile)
                    : TextFiles.open(answerFile);
    if (judge.checkers.isEmpty()) {
      return Comparer.compare(answer, output, rules.comparison());
    } else if (judge.options.trustEqualBytes()
        && !judge.problem.scoring()
        && (judge.problem.rules() == null || judge.problem.rules().passes() == 1)
        && Comparer.sameBytes(answer, output)) {
      return Ruling.ACCEPTED;
    }
    Path printed = session.cleanFiles().ofOutput(outputFile.get(), rules.raw(), desk());
    Ruling ruling = Ruling.ACCEPTED;
    for (Checker checker : judge.checkers) {
      try (Run run = runner.run(job(checker, input, runner.share(printed, desk())))) {
        loadMayExplain |= run.stop() == Stop.WALL;
        ruling = checker.ruling(run, feedback());
      }
      if (ruling.verdict() != Verdict.AC) {
        break;
      }
    }
    return ruling;
  }

  private Job job(Checker checker, Path input, @Nullable Path output) throws IOException {
    Path answer =
        testCase.answer() == null
            ? Files.write(desk().resolve("empty.ans"), new byte[0])
            : session.cleanFiles().of(testCase.answer(), testCase.rules().raw(), this::desk);
    return checker.job(
        runner.share(input, desk()),
        output,
        runner.share(answer, desk()),
        feedback(),
        testCase.rules().checker().of(checker.tool().source()));
  }

  private Ruling interactive(Checker interactor, Path input, Path folder) throws IOException {
    Job asks =
        judge
            .program()
            .job(testCase.rules().solution(), judge.limits(), folder, Job.Use.SCRATCH, null);
    Job replies = job(interactor, input, null).outlasting(asks);
    try (Dialogue dialogue =
        runner.converse(
            asks,
            replies,
            new Dialogue.Terms(interactor.protocol().accepting(), judge.options.transcript()))) {
      Ruling heard = interactor.ruling(dialogue.interactor(), feedback());
      Optional<Ruling> failure = failure(dialogue.solution());
      // A solution that only waited, for an interactor that never finished, did not fail first.
      boolean keptWaiting =
          dialogue.solution().stop() == Stop.WALL && dialogue.interactor().stop() != Stop.NONE;
      Ruling ruling =
          heard.verdict() != Verdict.AC && (dialogue.interactorFirst() || keptWaiting)
              ? heard
              : failure.orElse(heard);
      if (ruling.verdict() == Verdict.AC
          && !judge.checkers.isEmpty()
          && Checker.wrote(Checker.interactorsOutput(feedback()))) {
        Path written = Checker.interactorsOutput(feedback());
        ruling = check(input, () -> Files.newInputStream(written), () -> written);
      }
      return explained(ruling, dialogue.solution(), dialogue.transcript());
    }
  }

  private Optional<Ruling> failure(Run run) {
    usage = usage == null ? run.usage() : usage.max(run.usage());
    Optional<Ruling> failure =
        Precedence.failure(run, judge.program(), judge.limits(), runner.stackCeiling());
    loadMayExplain |=
        failure.isPresent()
            && failure.get().verdict() == Verdict.TLE
            && (run.stop() == Stop.WALL || !runner.measures());
    return failure;
  }

  private Ruling explained(Ruling ruling, Run run, String transcript) {
    if (ruling.verdict() == Verdict.AC) {
      return ruling;
    }
    List<Detail> details = new ArrayList<>(ruling.details());
    details.addAll(
        session
            .keeper()
            .detail("transcript (> solution, < interactor)", testCase.name(), transcript));
    details.addAll(session.keeper().detail("standard error", testCase.name(), run.errors()));
    return new Ruling(ruling.verdict(), ruling.message(), details, ruling.line(), null);
  }
}
