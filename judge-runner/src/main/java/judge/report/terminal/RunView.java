package judge.report.terminal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.StringJoiner;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.SolutionJudge;
import judge.model.problem.Case;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.model.result.GroupResult;
import judge.model.result.SolutionResult;
import judge.model.result.Usage;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal.Style;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Shows one solution's cases in the terminal as they come in, then its verdict. */
public final class RunView implements SolutionJudge.Listener {
  // Later cases get one line each, or a solution that is wrong everywhere would fill the screen.
  private static final int MAX_EXPLAINED = 3;

  private final Terminal terminal;
  private final Problem problem;
  private final Solution solution;
  private final @Nullable RerunCommand rerun;
  private final boolean verbose;
  private final int total;
  private int nameWidth;
  private int judged;
  private int failures;
  private int unjudged;
  private boolean headed;

  public RunView(Terminal terminal, Problem problem, Solution solution, RerunCommand rerun) {
    this(terminal, problem, solution, rerun, JudgingMode.DEFAULT);
  }

  /** With no rerun command, as for an input that is not one of the problem's, none is shown. */
  public RunView(
      Terminal terminal,
      Problem problem,
      Solution solution,
      @Nullable RerunCommand rerun,
      JudgingMode mode) {
    this.terminal = terminal;
    verbose = mode.has(JudgingMode.Option.VERBOSE);
    this.problem = problem;
    this.solution = solution;
    this.rerun = rerun;
    List<Case> cases = problem.cases();
    total = cases.size();
    for (Case testCase : cases) {
      nameWidth = Math.max(nameWidth, Math.min(48, testCase.name().length()));
    }
    terminal.progress("building " + solution.label());
  }

  @Override
  public void started(String language, Limits limits) {
    head(
        " ("
            + (language.isEmpty() ? "" : language + ", ")
            + Units.time(limits.time())
            + ", "
            + Units.size(limits.memory())
            + ")");
    terminal.progress("0 of " + total + " cases judged");
  }

  @Override
  public void built(List<Detail> notes) {
    for (Detail note : notes) {
      if (note.text().contains("\n")) {
        CaseView.details(terminal, List.of(note));
      } else {
        CaseView.labelled(terminal, note.title(), note.text());
      }
    }
  }

  private void head(String limits) {
    terminal.line(
        Style.BOLD.of(SafeText.line(problem.name())),
        Style.PLAIN.of(": " + SafeText.line(solution.label())),
        Style.FAINT.of(limits));
    headed = true;
  }

  @Override
  public void judged(CaseResult result) {
    String score = result.score() == null ? "" : "  score " + Units.decimal(result.score(), 4);
    terminal.line(
        Style.of(result.verdict()).of("  " + pad(result.verdict().name(), 5)),
        Style.PLAIN.of(pad(SafeText.line(result.name()), nameWidth)),
        Style.FAINT.of(figures(result.usage())),
        Style.PLAIN.of(score));
    boolean failed = result.verdict().failed();
    int nth = failed ? ++failures : result.verdict() == Verdict.NJ ? ++unjudged : Integer.MAX_VALUE;
    if (verbose || nth <= MAX_EXPLAINED) {
      new CaseView(terminal, problem, verbose).show(result);
      if (failed && rerun != null) {
        CaseView.labelled(terminal, "rerun", rerun.of(problem, solution, result.name()));
      }
    } else if (result.verdict() != Verdict.AC) {
      CaseView.message(terminal, result.check());
    }
    terminal.progress(++judged + " of " + total + " cases judged");
  }

  /** Explains a failed case without quoting its files. */
  public static void explain(Terminal terminal, CaseResult result, String rerun) {
    explain(terminal, result.check());
    CaseView.note(terminal, result);
    if (result.output() != null) {
      CaseView.labelled(terminal, "output", result.output().toString());
    }
    CaseView.labelled(terminal, "rerun", rerun);
  }

  /** A check's message and details, indented. */
  public static void explain(Terminal terminal, CheckResult check) {
    CaseView.message(terminal, check);
    CaseView.details(terminal, check.details());
  }

  public void finished(SolutionResult result) {
    if (!headed) {
      head("");
    }
    String name = SafeText.line(problem.name());
    if (!result.complete()) {
      terminal.line(
          Style.WARNING.of("interrupted"),
          Style.PLAIN.of(
              " " + name + ": " + judged + " of " + Units.count(total, "case") + " finished"));
      return;
    }
    explain(terminal, result.check());
    for (GroupResult group : problem.scoring() ? result.groups() : List.<GroupResult>of()) {
      terminal.line(
          Style.of(group.verdict()).of("  " + pad(group.verdict().name(), 5)),
          Style.PLAIN.of(
              "group "
                  + SafeText.line(group.name())
                  + ": "
                  + score(group.score(), group.highest())));
    }
    terminal.line(
        Style.of(result.verdict()).of(result.verdict().name()),
        Style.PLAIN.of(" " + name + ": " + summary(result)));
  }

  private String summary(SolutionResult result) {
    if (result.cases().isEmpty()) {
      return result.verdict().meaning();
    }
    StringJoiner parts = new StringJoiner(", ");
    if (result.score() != null) {
      parts.add(score(result.score(), problem.root().grading().points().highest()));
    }
    result
        .firstFailure()
        .ifPresent(
            first -> parts.add(first.verdict().meaning() + " on " + SafeText.line(first.name())));
    if (unjudged < total) {
      parts.add(judged - failures - unjudged + " of " + Units.count(total, "case") + " passed");
    }
    if (unjudged > 0) {
      parts.add(Units.count(unjudged, "case") + " not judged");
    }
    if (judged < total) {
      parts.add(total - judged + " not run");
    }
    result
        .slowest()
        .ifPresent(
            slowest -> parts.add("slowest " + Units.time(requireNonNull(slowest.usage()).time())));
    return parts.toString();
  }

  static String score(@Nullable Double score, @Nullable Double highest) {
    return score == null
        ? ""
        : "score "
            + Units.decimal(score, 4)
            + (highest == null || highest.isInfinite() ? "" : " of " + Units.decimal(highest, 4));
  }

  static String figures(@Nullable Usage usage) {
    if (usage == null) {
      return "";
    }
    String time = Units.time(usage.time());
    String memory = usage.memory() == null ? "wall" : Units.size(usage.memory());
    return " ".repeat(Math.max(1, 9 - time.length()))
        + time
        + " ".repeat(Math.max(1, 11 - memory.length()))
        + memory;
  }

  static String pad(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }
}
