package judge.engine.tools;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import judge.engine.compile.CompileErrorException;
import judge.engine.compile.Program;
import judge.engine.compile.Tool;
import judge.engine.judging.CaseJudge;
import judge.engine.judging.DraftCase;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Output;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.judging.WorkingFolder;
import judge.engine.process.Job;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.result.CaseResult;
import judge.model.result.Outcome;
import judge.support.files.FileNames;
import judge.support.files.Scratch;
import org.jspecify.annotations.Nullable;

/**
 * The solution that is trusted. It has a tool's limits, not the problem's, so that a brute force
 * can serve. Safe for many threads.
 */
public final class Reference {
  private final Session session;
  private final Problem problem;
  private final Solution solution;
  private final Tool tool;
  private @Nullable CaseJudge judge;

  /**
   * @throws ToolFailureException if it does not compile
   */
  public Reference(Session session, Problem problem, Path source) {
    Limits limits = problem.limits().tools();
    this.session = session;
    this.solution =
        problem.solutions().stream()
            .filter(listed -> listed.source().equals(source))
            .map(listed -> Solution.of(problem, listed))
            .findFirst()
            .orElse(Solution.of(source))
            .withNamed(!problem.brings(source));
    this.problem =
        problem.withLimits(
            new Limits.Changes(
                limits.time(), limits.memory(), limits.output(), null, limits.compile()));
    try {
      Program program = session.build(this.problem, solution);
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
   * @throws ToolFailureException if it crashes or exceeds a limit
   */
  public DraftCase answer(DraftCase draft) {
    return draft.withAnswer(
        draft.asCase(session, testCase -> answer(testCase.input(), draft.rules())));
  }

  /** Its output for an input. */
  public byte[] answer(Path input, CaseRules rules) {
    return run(input, rules, Output::bytes);
  }

  /**
   * Saves a case's answer. That of an interactive case is what the interactor writes for a checker.
   */
  void saveAnswer(Case testCase, Path target) {
    if (problem.tools().interactor() == null) {
      run(
          testCase.input(),
          testCase.rules(),
          output -> {
            output.copyTo(target);
            return target;
          });
      return;
    }
    CaseJudge unchecked =
        new CaseJudge(
            session,
            problem.withTools(problem.tools().withoutCheckers()),
            solution,
            JudgingMode.DEFAULT);
    Optional<ToolFailureException> failure =
        rejection(unchecked.judge(testCase, output -> output.copyTo(target)));
    if (failure.isPresent()) {
      throw failure.get();
    }
  }

  private <T> T run(Path input, CaseRules rules, Function<Output, T> work) {
    Scratch scratch = session.scratch();
    List<Path> copies = new ArrayList<>();
    try (WorkingFolder folder = new WorkingFolder(session, problem, tool.program())) {
      Job job =
          folder.job(
              rules.solution(),
              tool.limits(),
              session
                  .cleanFiles()
                  .of(
                      input,
                      rules.raw(),
                      () -> {
                        copies.add(scratch.borrowFolder());
                        return copies.get(0);
                      }));
      return ToolOutput.use(
          session, tool, job, run -> work.apply(folder.output(run).orElseThrow(this::wroteNoFile)));
    } finally {
      copies.forEach(scratch::giveBack);
    }
  }

  private ToolFailureException wroteNoFile() {
    return new ToolFailureException(
        tool + " did not write the file " + problem.namedFiles().output(), "");
  }

  /** Judges the reference as any solution is judged; empty if it is accepted. */
  public Optional<ToolFailureException> failureOn(DraftCase draft) {
    return rejection(draft.asCase(session, judge()::judge));
  }

  private Optional<ToolFailureException> rejection(CaseResult result) {
    return result.outcome() == Outcome.Kind.FULL
        ? Optional.empty()
        : Optional.of(
            new ToolFailureException(
                tool + " gets " + result.check().word(), result.explanation()));
  }

  private synchronized CaseJudge judge() {
    if (judge == null) {
      judge = new CaseJudge(session, problem, solution, JudgingMode.DEFAULT);
    }
    return judge;
  }

  private Reference(Reference other, Duration time) {
    session = other.session;
    solution = other.solution;
    problem = other.problem.withLimits(Limits.Changes.ofTime(time));
    tool =
        new Tool(
            other.tool.role(),
            other.tool.source(),
            other.tool.program(),
            other.tool.limits().with(Limits.Changes.ofTime(time)));
  }

  /** The same, held to another time limit. */
  public Reference within(Duration time) {
    return new Reference(this, time);
  }

  public CaseResult judge(Case testCase) {
    return judge().judge(testCase);
  }
}
