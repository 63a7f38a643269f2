package judge.author;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Optional;
import judge.build.BuildFailure;
import judge.build.Program;
import judge.build.Tool;
import judge.files.Names;
import judge.judging.CaseJudge;
import judge.judging.CaseResult;
import judge.judging.Options;
import judge.judging.Session;
import judge.judging.Solution;
import judge.judging.ToolFailure;
import judge.problem.Limits;
import judge.problem.Problem;
import judge.problem.Verdict;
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
   * @throws ToolFailure if it does not compile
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
    } catch (BuildFailure e) {
      throw new ToolFailure(
          "the reference " + Names.shown(source) + " does not compile: " + e.headline(), e.text());
    }
  }

  /** Whether solutions talk to the judge, so that no run on the input alone gives an answer. */
  public static boolean converses(Problem problem) {
    return problem.tools().interactor() != null
        || (problem.rules() != null && problem.rules().passes() > 1);
  }

  public Tool tool() {
    return tool;
  }

  /**
   * The draft with what the reference prints as its answer.
   *
   * @throws ToolFailure if it crashes or passes a limit
   */
  public Draft answer(Draft draft) {
    return draft.with(
        draft.asCase(
            session,
            testCase -> {
              Path input = testCase.input();
              Path clean =
                  session
                      .cleanFiles()
                      .of(input, draft.rules().raw(), () -> requireNonNull(input.getParent()));
              return Helpers.output(session, tool, draft.rules().solution(), clean);
            }));
  }

  /** Judges the reference as any solution is judged; empty if it is accepted. */
  public Optional<ToolFailure> dissent(Draft draft) {
    CaseResult result = draft.asCase(session, judge()::judge);
    return result.verdict() == Verdict.AC
        ? Optional.empty()
        : Optional.of(new ToolFailure(tool + " gets " + result.verdict(), result.explanation()));
  }

  private synchronized CaseJudge judge() {
    if (judge == null) {
      judge = new CaseJudge(session, problem, Solution.of(tool.source()), Options.DEFAULT);
    }
    return judge;
  }
}
