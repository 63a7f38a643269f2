package judge.command.stress;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Future;
import judge.engine.judging.CaseJudge;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.tools.DraftCase;
import judge.engine.tools.Reference;
import judge.engine.tools.Validators;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.report.terminal.Terminal;
import judge.support.concurrency.Tasks;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;

/** The programs that decide whether a solution fails an input. Safe for many threads. */
record Trial(
    Session session,
    Problem problem,
    Solution solution,
    CaseJudge judge,
    Validators validators,
    @Nullable Reference reference) {
  // A failed dialogue is shown, and an output that is the answer needs no checker.
  private static final JudgingMode OPTIONS =
      new JudgingMode(JudgingMode.Reach.FIRST_FAILURE, true, true);

  /** Builds the programs side by side. */
  static Trial build(Session session, Problem problem, Solution solution, Terminal terminal) {
    Path source = problem.tools().solution();
    if (source == null && !problem.interactiveOrMultiPass()) {
      throw new BadInputException(
          problem.location(),
          "names no solution to take answers from; give one, such as a brute force, with --reference");
    }
    Future<Validators> validators =
        session.workers().submit(() -> new Validators(session, problem, terminal::note));
    Future<Reference> reference =
        source == null
            ? null
            : session.workers().submit(() -> new Reference(session, problem, source));
    CaseJudge judge = new CaseJudge(session, problem, solution, OPTIONS);
    return new Trial(
        session,
        problem,
        solution,
        judge,
        Tasks.await(validators),
        reference == null ? null : Tasks.await(reference));
  }

  /** The same trial under another time limit. */
  Trial allowing(Duration time) {
    Problem longer = problem.withLimits(Limits.Changes.ofTime(time));
    return new Trial(
        session,
        longer,
        solution,
        new CaseJudge(session, longer, solution, OPTIONS),
        validators,
        reference);
  }

  /** The reference, if it is run for its output; null where a dialogue is judged instead. */
  @Nullable Reference answerer() {
    return problem.interactiveOrMultiPass() ? null : reference;
  }

  /**
   * The draft with its answer, if it needs one.
   *
   * @throws ToolFailureException if the reference fails
   */
  DraftCase answered(DraftCase draft) {
    Reference answerer = answerer();
    return answerer == null ? draft : answerer.answer(draft);
  }

  CaseResult run(DraftCase draft) {
    return draft.asCase(session, judge::judge);
  }

  /** Throws unless a result other than AC is the solution's own fault. */
  void blameTools(DraftCase draft, CaseResult result) {
    if (result.verdict() == Verdict.JE) {
      throw new ToolFailureException(result.explanation(), "");
    } else if (reference != null && answerer() == null) {
      Optional<ToolFailureException> dissent = reference.dissent(draft);
      if (dissent.isPresent()) {
        throw dissent.get();
      }
    }
  }
}
