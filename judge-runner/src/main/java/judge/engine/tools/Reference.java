package judge.engine.tools;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Optional;
import judge.engine.build.CompileErrorException;
import judge.engine.build.Program;
import judge.engine.build.Tool;
import judge.engine.judging.CaseJudge;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * The solution that is trusted. It has a tool's limits, not the problem's, so that a brute force
 * can serve. Safe for many threads.
 */
public final class Reference {
  private final Session session;
  private final Problem problem;
  private final Tool tool;
  private @Nullable CaseJudge judge;

  /**
   * @throws ToolFailureException if it does not compile
   */
  public Reference(Session session, Problem problem, Path source) {
    Limits limits = problem.limits().tools();
    this.session = session;
    this.problem =
        problem.withLimits(
            new Limits.Changes(
                limits.time(), limits.memory(), limits.output(), null, limits.compile()));
    try {
      Program program = session.build(this.problem, Solution.of(source));
      tool = new Tool("reference", source, program.asTool(), limits);
    } catch (CompileErrorException e) {
      throw new ToolFailureException(
          "the reference " + FileNames.shown(source) + " does not compile: " + e.headline(),
          e.text());
    }
  }

  public Tool tool() {
    return tool;
  }

  /**
   * The draft with what the reference prints as its answer.
   *
   * @throws ToolFailureException if it crashes or passes a limit
   */
  public DraftCase answer(DraftCase draft) {
    return draft.with(
        draft.asCase(
            session,
            testCase -> {
              Path input = testCase.input();
              Path clean =
                  session
                      .cleanFiles()
                      .of(input, draft.rules().raw(), () -> requireNonNull(input.getParent()));
              return ToolOutput.output(session, tool, draft.rules().solution(), clean);
            }));
  }

  /** Judges the reference as any solution is judged; empty if it is accepted. */
  public Optional<ToolFailureException> dissent(DraftCase draft) {
    CaseResult result = draft.asCase(session, judge()::judge);
    return result.verdict() == Verdict.AC
        ? Optional.empty()
        : Optional.of(
            new ToolFailureException(tool + " gets " + result.verdict(), result.explanation()));
  }

  private synchronized CaseJudge judge() {
    if (judge == null) {
      judge = new CaseJudge(session, problem, Solution.of(tool.source()), JudgingMode.DEFAULT);
    }
    return judge;
  }
}
