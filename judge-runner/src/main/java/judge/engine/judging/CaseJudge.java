package judge.engine.judging;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import judge.engine.build.Program;
import judge.engine.check.Checker;
import judge.model.problem.Case;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Tools;
import judge.model.result.CaseResult;
import judge.support.concurrency.Tasks;
import org.jspecify.annotations.Nullable;

/**
 * One built solution with its problem's checkers, ready to judge any case. Safe for many threads.
 */
public final class CaseJudge {
  final Session session;
  final Problem problem;
  final JudgingMode options;
  final List<Checker> checkers = new ArrayList<>();
  final @Nullable Checker interactor;
  private final Program program;
  private final Limits limits;

  /**
   * Builds what is needed. A package's time limit must have been settled by {@link
   * TimeLimitDerivation}.
   *
   * @throws BuildFailure if the solution does not compile
   * @throws ToolFailureException if a checker does not
   */
  public CaseJudge(Session session, Problem problem, Solution solution, JudgingMode options) {
    this.session = session;
    this.problem = problem;
    this.options = options;
    List<Future<Checker>> building = new ArrayList<>();
    for (Tools.Helper helper : problem.tools().checkers()) {
      building.add(start(helper, "checker"));
    }
    Future<Checker> talking =
        problem.tools().interactor() == null
            ? null
            : start(problem.tools().interactor(), "interactor");
    program = session.build(problem, solution);
    limits = problem.limits().of(program.language().id());
    building.forEach(checker -> checkers.add(finish(checker)));
    interactor = talking == null ? null : finish(talking);
  }

  /** Builds a tool beside the solution, if a worker is free. */
  private Future<Checker> start(Tools.Helper helper, String role) {
    return session
        .workers()
        .submit(() -> new Checker(session.tool(problem, role, helper.source()), helper.protocol()));
  }

  private static Checker finish(Future<Checker> building) {
    ((Runnable) building).run();
    return Tasks.await(building);
  }

  public Program program() {
    return program;
  }

  public List<Checker> checkers() {
    return List.copyOf(checkers);
  }

  public Limits limits() {
    return limits;
  }

  /** Runs and checks one case. A wall-cap hit beside other cases is tried again alone. */
  public CaseResult judge(Case testCase) {
    return session
        .retryAlone()
        .take(() -> new CaseRun(this, testCase).make(), CaseRun.Outcome::loadMayExplain)
        .result();
  }
}
