package judge.engine.tools;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.check.ToolOutcome;
import judge.engine.compile.Tool;
import judge.engine.compile.language.Language;
import judge.engine.judging.CleanFiles;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.judging.WorkingFolder;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Problem;
import judge.model.problem.Tools;
import judge.support.files.FileNames;
import judge.support.text.SafeText;

/** Asks one of a problem's validators whether an input is allowed. Safe for many threads. */
public final class InputValidator {
  private final Session session;
  private final Problem problem;
  private final Tools.Helper helper;
  private final Tool tool;

  private static final int MAX_CASES_COMPARED = 3;

  /** What came of one run, and what the validator printed. */
  private record Answer(ToolOutcome outcome, String words) {}

  /**
   * @throws ToolFailureException if it does not compile
   */
  public InputValidator(Session session, Problem problem, Tools.Helper helper) {
    this.session = session;
    this.problem = problem;
    this.helper = helper;
    this.tool = session.tool(problem, "validator", helper.source());
  }

  public Tool tool() {
    return tool;
  }

  /**
   * Why the input is invalid; empty if it is valid. A validator may refuse by any other exit
   * status, by a failed assertion or by an exception, as many are written to.
   *
   * @throws ToolFailureException if it is the validator that is at fault
   */
  public Optional<String> whyInvalid(Path input, CaseRules rules) {
    Answer answer = ask(input, rules);
    if (answer.outcome.kind() == ToolOutcome.Kind.BROKE
        || (isUnexplainedCrash(answer) && crashesOnTheOtherCases(input))) {
      throw new ToolFailureException(answer.outcome.cause(), answer.words);
    }
    return answer.outcome.kind() == ToolOutcome.Kind.ACCEPTED
        ? Optional.empty()
        : Optional.of(
            answer.words.isEmpty() ? answer.outcome.cause() : SafeText.ends(answer.words, 4, 4));
  }

  /** Whether it crashed in some other way than by a failed assertion or parse. */
  private boolean isUnexplainedCrash(Answer answer) {
    return answer.outcome.kind() == ToolOutcome.Kind.CRASHED
        && Language.Signs.find(tool.program().language().signs().rejection(), answer.words)
            .isEmpty();
  }

  /** A crash that the problem's own cases cause too is no fault of this input's. */
  private boolean crashesOnTheOtherCases(Path input) {
    List<Case> stored = problem.smallestCases(MAX_CASES_COMPARED, Long.MAX_VALUE);
    return !stored.isEmpty()
        && stored.stream()
            .allMatch(
                one ->
                    one.input().equals(input) || isUnexplainedCrash(ask(one.input(), one.rules())));
  }

  private Answer ask(Path input, CaseRules rules) {
    List<String> arguments = new ArrayList<>(helper.arguments());
    arguments.addAll(rules.validator().of(tool.source()));
    Path folder = session.scratch().borrowFolder();
    try {
      WorkingFolder.addOwnFiles(problem, tool.program(), folder);
      problem
          .tools()
          .dataFiles()
          .forEach(file -> CleanFiles.copy(file, folder.resolve(FileNames.base(file))));
      Path clean = session.cleanFiles().of(input, rules.raw(), () -> folder);
      if (helper.namesFiles()) {
        CleanFiles.copy(clean, folder.resolve("input.txt"));
        arguments.replaceAll(word -> word.replace("{input}", "input.txt"));
      }
      Job job = tool.job(arguments, folder, clean);
      Map<String, String> variables = new HashMap<>(job.environment());
      variables.putAll(helper.variables());
      variables.putAll(rules.validatorVariables());
      try (Run run = session.runner().run(job.withEnvironment(variables))) {
        ToolOutcome outcome = ToolOutcome.of(tool, run, helper.protocol().accepting());
        return new Answer(
            outcome,
            outcome.kind() == ToolOutcome.Kind.ACCEPTED
                ? ""
                : (tool.program().readable(run.errors()) + run.output().text(4096)).strip());
      }
    } finally {
      session.scratch().giveBack(folder);
    }
  }
}
