package judge.stress;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Future;
import judge.author.Draft;
import judge.author.Reference;
import judge.author.Validators;
import judge.files.BadInput;
import judge.judging.CaseJudge;
import judge.judging.CaseResult;
import judge.judging.Options;
import judge.judging.Session;
import judge.judging.Solution;
import judge.judging.ToolFailure;
import judge.problem.Limits;
import judge.problem.Problem;
import judge.problem.Verdict;
import judge.process.Tasks;
import judge.report.Terminal;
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
  private static final Options OPTIONS = new Options(Options.Reach.FIRST_FAILURE, true, true);

  /** Builds the programs side by side. */
  static Trial build(Session session, Problem problem, Solution solution, Terminal terminal) {
    Path source = problem.tools().solution();
    if (source == null && !Reference.converses(problem)) {
      throw new BadInput(
          problem.location(),
          "names no solution to take answers from; give one, such as a brute force, with --reference");
    }
    Future<Validators> validators =
        session.workers().submit(() -> new Validators(session, problem, terminal));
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
    return Reference.converses(problem) ? null : reference;
  }

  /**
   * The draft with its answer, if it needs one.
   *
   * @throws ToolFailure if the reference fails
   */
  Draft answered(Draft draft) {
    Reference answerer = answerer();
    return answerer == null ? draft : answerer.answer(draft);
  }

  CaseResult run(Draft draft) {
    return draft.asCase(session, judge::judge);
  }

  /** Throws unless a result other than AC is the solution's own fault. */
  void blameTools(Draft draft, CaseResult result) {
    if (result.verdict() == Verdict.JE) {
      throw new ToolFailure(result.explanation(), "");
    } else if (reference != null && answerer() == null) {
      Optional<ToolFailure> dissent = reference.dissent(draft);
      if (dissent.isPresent()) {
        throw dissent.get();
      }
    }
  }
}
