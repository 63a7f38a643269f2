package judge.engine.judging;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import judge.engine.check.Checker;
import judge.engine.compile.CompileErrorException;
import judge.engine.compile.Program;
import judge.model.problem.Case;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.support.files.FileNames;
import judge.support.files.FileStates;

/**
 * One built solution with its problem's checkers, ready to judge any case. Safe for many threads.
 */
public final class CaseJudge {
  // A program that fails now and then by itself must not be excused by one lucky run.
  private static final int PASSES_TO_EXCUSE = 3;
  private static final Pattern SHARED_FOLDER =
      Pattern.compile("/(tmp|var/tmp|dev/shm)\\b|gettempdir|tmpdir|temp_dir");

  final Session session;
  final Problem problem;
  final JudgingMode mode;
  final Hints hints;
  final Checkers checkers;
  private final Program program;
  private final Limits limits;
  private final Map<Path, String> stamps = new HashMap<>();
  private volatile boolean runsAlone;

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
    Supplier<Checkers> building = Checkers.start(session, problem);
    List<Path> files = problem.cases().stream().flatMap(one -> one.files().stream()).toList();
    // A free worker notes their states while the solution is built.
    session.workers().submit(Executors.callable(() -> files.forEach(session::firstStamp)));
    program = session.build(problem, solution);
    hints = new Hints(problem, program);
    limits = program.limits(problem.limits().of(program.language().id()));
    checkers = building.get();
    files.forEach(file -> stamps.put(file, session.firstStamp(file)));
  }

  public Program program() {
    return program;
  }

  public List<Checker> checkers() {
    return checkers.all();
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
    Supplier<CaseRun.Outcome> run = () -> new CaseRun(this, made, outputs).run();
    CaseResult result =
        (runsAlone
                ? session.retryAlone().alone(run)
                : session
                    .retryAlone()
                    .run(run, this::othersMayExplain, first -> confirm(first, run)))
            .result();
    return made.files().stream()
        .filter(
            file -> stamps.containsKey(file) && !FileStates.stamp(file).equals(stamps.get(file)))
        .findFirst()
        .map(
            file ->
                result.withCheck(
                    CheckResult.of(
                        Verdict.JE,
                        FileNames.shown(file)
                            + " changed during the run, so no verdict on it holds; does the solution write to it?",
                        List.of())))
        .orElse(result);
  }

  private boolean othersMayExplain(CaseRun.Outcome outcome) {
    Verdict verdict = outcome.result().verdict();
    return outcome.loadMayExplain()
        || (verdict.failed() && verdict != Verdict.JE && maySharedFilesMatter());
  }

  /**
   * Runs of a ready command share the user's folder, and those of any program the system's
   * temporary ones.
   */
  private boolean maySharedFilesMatter() {
    return program.ready()
        || (!program.toolchain().sandboxed() && SHARED_FOLDER.matcher(hints.sourceText()).find());
  }

  /** What a run that failed beside others comes to alone. */
  private CaseRun.Outcome confirm(CaseRun.Outcome first, Supplier<CaseRun.Outcome> run) {
    CaseRun.Outcome alone = run.get();
    for (int passes = 1;
        passes < PASSES_TO_EXCUSE && !first.loadMayExplain() && !alone.result().verdict().failed();
        passes++) {
      runsAlone = true;
      alone = run.get();
    }
    return alone;
  }

  private CaseJudge(CaseJudge other, JudgingMode.Option option) {
    session = other.session;
    problem = other.problem;
    mode = JudgingMode.DEFAULT.with(option);
    hints = other.hints;
    checkers = other.checkers;
    program = other.program;
    limits = other.limits;
  }

  /** The same judge, for runs whose outputs nobody will look at. */
  CaseJudge quiet() {
    return new CaseJudge(this, JudgingMode.Option.KEEP_NO_FILES);
  }

  /** The same judge, for runs whose outputs and dialogues are kept. */
  CaseJudge recording() {
    return new CaseJudge(this, JudgingMode.Option.TRANSCRIPT);
  }
}
