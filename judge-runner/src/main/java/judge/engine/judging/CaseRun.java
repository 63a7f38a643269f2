package judge.engine.judging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import judge.engine.check.Checker;
import judge.engine.check.Comparer;
import judge.engine.check.ComparisonHint;
import judge.engine.check.Feedback;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Run;
import judge.model.problem.Case;
import judge.model.problem.JudgingRules;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.support.files.JudgeFaultException;
import judge.support.text.Units;

/** One try at one case: runs the solution, once for each pass, and has its output checked. */
final class CaseRun {
  private static final CheckResult NOT_JUDGED =
      CheckResult.of(Verdict.NJ, "not judged: the case has no answer", List.of());

  // Looking for a near miss reads the output several more times.
  private static final long MAX_HINTED_BYTES = 16 * Units.MIB;

  /** A result, and whether a busy machine could be the cause of it. */
  record Outcome(CaseResult result, boolean loadMayExplain) {}

  private final CaseJudge judge;
  private final Session session;
  private final Case testCase;
  private final Consumer<Output> outputs;
  private final CaseCheck checking;
  private final CaseLog log;
  private boolean loadMayExplain;

  CaseRun(CaseJudge judge, Case testCase, Consumer<Output> outputs) {
    this.judge = judge;
    this.session = judge.session;
    this.testCase = testCase;
    this.outputs = outputs;
    this.checking = new CaseCheck(judge.checkers, testCase);
    this.log = new CaseLog(session.outputStore(), judge.mode, testCase);
  }

  Outcome run() {
    try (checking) {
      CheckResult check = allPasses();
      if (check.verdict().failed()) {

        check =
            Hints.withLineEnds(check, testCase)
                .plus(judge.program().debugger(testCase.rules().solution(), testCase.input()));
      }
      return new Outcome(log.result(check), loadMayExplain || checking.hitWallCap());
    } catch (IOException e) {
      throw new JudgeFaultException("cannot judge the case " + testCase.name(), e);
    }
  }

  private CheckResult allPasses() throws IOException {
    int most = judge.problem.judging().passes();
    Path input = testCase.input();
    for (int pass = 1; ; pass++) {
      CheckResult check = onePass(input);
      if (most == 1) {
        return check;
      }
      Path next =
          judge.checkers().isEmpty() && judge.checkers.interactor() == null
                  || check.verdict() != Verdict.AC
              ? null
              : checking.feedback().nextPass();
      if (check.verdict() != Verdict.AC) {
        return check.withMessage("pass " + pass + ": " + check.message());
      } else if (next == null || !Feedback.wrote(next)) {
        return check;
      } else if (pass == most) {
        return CheckResult.of(
            Verdict.JE,
            "the validator asked for more than the " + most + " passes that the problem allows",
            List.of());
      }
      input = checking.takeAway(next);
    }
  }

  private CheckResult onePass(Path input) throws IOException {
    Checker interactor = judge.checkers.interactor();
    try (WorkingFolder folder = new WorkingFolder(session, judge.problem, judge.program())) {
      CheckResult check =
          interactor == null
              ? batch(input, folder)
              : new DialogueRun(this, judge, checking, log, testCase)
                  .run(interactor, input, folder);
      if (check.verdict().failed()) {
        folder.requireSpace(judge.limits(), log.errors());
      }
      return check;
    }
  }

  private CheckResult batch(Path input, WorkingFolder folder) throws IOException {
    Path clean = session.cleanFiles().of(input, testCase.rules().raw(), checking::folder);
    try (Run run =
        session.runner().run(folder.job(testCase.rules().solution(), judge.limits(), clean))) {
      Optional<Output> written = folder.output(run);
      Output output = written.orElse(Output.of(run.output()));
      CheckResult check =
          failure(run, folder)
              .or(
                  () ->
                      written.isPresent()
                          ? tooLarge(output.size(), "")
                          : Optional.of(notWritten(output)))
              .orElse(null);
      if (check == null) {
        outputs.accept(output);
        check =
            judge.problem.lacksAnswer(testCase)
                ? NOT_JUDGED
                : judge.problem.comparesNothing()
                    ? NOT_JUDGED.withMessage("not judged: outputs are not compared")
                    : check(input, output);
      }
      log.output(output, check);
      return check.verdict() != Verdict.AC
              && output.size() == 0
              && !judge.mode.has(JudgingMode.Option.KEEP_NO_FILES)
          ? check.plus(judge.hints.forEmptyOutput(check.verdict(), folder.wasWrittenTo()))
          : check;
    }
  }

  private Optional<CheckResult> tooLarge(long bytes, String where) {
    long limit = judge.limits().output();
    return bytes <= limit
        ? Optional.empty()
        : Optional.of(
            CheckResult.of(
                Verdict.OLE,
                "wrote " + Units.size(bytes) + where + "; the output limit is " + Units.size(limit),
                List.of()));
  }

  private CheckResult notWritten(Output printed) {
    return CheckResult.of(
        Verdict.WA,
        "did not write the file "
            + judge.problem.namedFiles().output()
            + (printed.size() == 0 ? "" : "; this problem ignores standard output"),
        List.of());
  }

  private CheckResult check(Path input, Output output) throws IOException {
    if (!judge.checkers().isEmpty()) {
      boolean trusted =
          judge.mode.has(JudgingMode.Option.TRUST_EQUAL_BYTES)
              && !judge.problem.scoring()
              && judge.problem.judging().passes() == 1
              && Comparer.sameBytes(checking.answer(), output.content());
      if (trusted) {
        return CheckResult.ACCEPTED;
      }
      CheckResult check = checking.check(input, output);
      // Where the solution is heard by an interactor or again in a later pass, any text may do
      // here.
      return judge.problem.interactiveOrMultiPass() ? check : checking.unlessBlind(check, output);
    }
    CheckResult check = checking.check(input, output);
    return check.verdict() == Verdict.AC
            || judge.checkers.interactor() != null
            || output.size() > MAX_HINTED_BYTES
        ? check
        : check.plus(
            ComparisonHint.of(
                checking.answer(),
                output.content(),
                testCase.rules().comparison(),
                judge.problem.confinement() == null,
                NextCommand.startTool(judge.problem, "check.py")));
  }

  /**
   * Takes what a tool wrote in the solution's stead as the output, and checks it unless the tool
   * decides alone.
   */
  CheckResult checkToolsOutput(Path input, Output output, boolean toolDecides) throws IOException {
    outputs.accept(output);
    CheckResult check = toolDecides ? CheckResult.ACCEPTED : check(input, output);
    log.output(toolDecides ? Output.EMPTY : output, check);
    return check;
  }

  Optional<CheckResult> failure(Run run, WorkingFolder folder) {
    log.run(run.usage(), run.errors().isEmpty() ? "" : judge.program().readable(run.errors()));
    Optional<CheckResult> failure =
        VerdictPrecedence.failure(
            run, judge.program(), judge.limits(), session.runner().stackCeiling());
    loadMayExplain |=
        failure.isPresent()
            && failure.get().verdict() == Verdict.TLE
            && (run.stop() == ExceededLimit.WALL || run.usage().cpu() == null);
    return failure.or(() -> brokenFileRule(run, folder));
  }

  private Optional<CheckResult> brokenFileRule(Run run, WorkingFolder folder) {
    JudgingRules rules = judge.problem.judging();
    if (rules.has(JudgingRules.Rule.NO_FILE_WRITING) && folder.wasWrittenTo()) {
      return Optional.of(
          CheckResult.of(
              Verdict.RTE,
              "wrote to its working folder, which the problem does not allow (allow_file_writing)",
              List.of()));
    }
    return !rules.has(JudgingRules.Rule.OUTPUT_LIMIT_COUNTS_ALL)
        ? Optional.empty()
        : tooLarge(
            run.output().size() + run.errorBytes() + folder.writtenBytes(),
            " to its output, standard error and files together");
  }
}
