package judge.engine.judging;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import judge.engine.check.Checker;
import judge.engine.compile.CompileErrorException;
import judge.engine.compile.Program;
import judge.model.problem.Case;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.result.CaseResult;
import org.jspecify.annotations.Nullable;

/**
 * One built solution with its problem's checkers, ready to judge any case. Safe for many threads.
 */
public final class CaseJudge {
  final Session session;
  final Problem problem;
  final JudgingMode mode;
  final Hints hints;
  private final Checkers checkers;
  private final Program program;
  private final Limits limits;

  /**
   * Builds what is needed. A time limit that is derived must have been settled by {@link
   * TimeLimitDerivation}.
   *
   * @throws CompileErrorException if the solution does not compile
   * @throws ToolFailureException if a checker does not
   */
  public CaseJudge(Session session, Problem problem, Solution solution, JudgingMode mode) {
    this.session = session;
    this.problem = problem;
    this.mode = mode;
    hints = new Hints(problem, solution);
    Supplier<Checkers> building = Checkers.start(session, problem);
    program = session.build(problem, solution);
    limits = program.limits(problem.limits().of(program.language().id()));
    checkers = building.get();
  }

  public Program program() {
    return program;
  }

  public List<Checker> checkers() {
    return checkers.all();
  }

  @Nullable Checker interactor() {
    return checkers.interactor();
  }

  public Limits limits() {
    return limits;
  }

  /** Runs and checks one case, after generating it if need be. */
  public CaseResult judge(Case testCase) {
    return judge(testCase, output -> {});
  }

  /**
   * Also hands over the output while it exists. That of an interactive case is what the interactor
   * wrote to its output file.
   */
  public CaseResult judge(Case testCase, Consumer<Output> outputs) {
    Case made;
    try {
      made = problem.caseMaker().make(testCase);
    } catch (ToolFailureException e) {
      return new CaseResult(testCase, e.check(), null, null, null);
    }
    return session
        .retryAlone()
        .run(() -> new CaseRun(this, made, outputs).run(), CaseRun.Outcome::loadMayExplain)
        .result();
  }
}
