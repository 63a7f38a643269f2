package judge.engine.judging;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import judge.engine.check.Checker;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Tools;
import judge.model.result.CheckResult;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/** A problem's checkers and interactor, built. Safe for many threads. */
public final class Checkers {
  private final Session session;
  private final Problem problem;
  private final List<Checker> all;
  private final @Nullable Checker interactor;
  final @Nullable TestingTool testingTool;
  private final JunkOutputs junk = new JunkOutputs(this);

  private Checkers(
      Session session, Problem problem, List<Checker> all, @Nullable Checker interactor) {
    this.session = session;
    this.problem = problem;
    this.all = all;
    this.interactor = interactor;
    testingTool =
        interactor != null && interactor.helper().startsSolution()
            ? new TestingTool(this, interactor)
            : null;
  }

  Session session() {
    return session;
  }

  public Problem problem() {
    return problem;
  }

  public List<Checker> all() {
    return all;
  }

  public @Nullable Checker interactor() {
    return interactor;
  }

  public JunkOutputs junk() {
    return junk;
  }

  /**
   * Starts building them on any workers that are free. The supplier builds what is left, and throws
   * {@link ToolFailureException} if one does not compile.
   */
  static Supplier<Checkers> start(Session session, Problem problem) {
    Tools tools = problem.tools();
    List<Supplier<Checker>> checkers =
        tools.checkers().stream()
            .map(helper -> start(session, problem, helper, "checker"))
            .toList();
    Supplier<Checker> interactor =
        tools.interactor() == null
            ? null
            : start(session, problem, tools.interactor(), "interactor");
    return () ->
        new Checkers(
            session,
            problem,
            checkers.stream().map(Supplier::get).toList(),
            interactor == null ? null : interactor.get());
  }

  public static Checkers build(Session session, Problem problem) {
    return start(session, problem).get();
  }

  private static Supplier<Checker> start(
      Session session, Problem problem, Tools.Helper helper, String role) {
    Supplier<Checker> build =
        () -> new Checker(session.tool(problem, role, helper.source()), helper, problem.judging());
    // The session builds each tool once, so whichever thread comes second only waits.
    session.workers().submit(build::get);
    return build;
  }

  /** The verdict on an output that no solution has to be run for. */
  public CheckResult check(Case testCase, Output output) {
    try (CaseCheck check = new CaseCheck(this, testCase)) {
      return check.check(testCase.input(), output);
    } catch (IOException e) {
      throw new JudgeFaultException("cannot check an output on " + testCase.name(), e);
    }
  }
}
