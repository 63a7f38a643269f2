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
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.model.result.Usage;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal.Style;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Shows one solution's cases in the terminal as they come in, then its verdict. */
public final class RunView implements SolutionJudge.Listener {
  // What a watched run prints beside its first failure.
  private static final int FRAME_LINES = 5;

  private final Terminal terminal;
  private final Problem problem;
  private final Solution solution;
  private final @Nullable RerunCommand rerun;
  private final boolean verbose;
  private final int total;
  private int nameWidth;
  private int judged;
  private int passed;
  private int failures;
  private int unjudged;
  private boolean headed;
  private boolean brief;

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
      if (brief) {
        CaseView.labelled(
            terminal, note.title(), SafeText.clip(note.text().lines().findFirst().orElse(""), 70));
      } else if (note.text().contains("\n")) {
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
    boolean failed = result.verdict().failed() || result.outcome().fallsShort();
    passed += result.outcome() == Outcome.Kind.FULL ? 1 : 0;
    int nth = failed ? ++failures : result.verdict() == Verdict.NJ ? ++unjudged : Integer.MAX_VALUE;
    if (!brief || (nth == 1 && (failed || failures == 0))) {
      terminal.atMost(room(), () -> show(result, nth));
    }
    terminal.progress(++judged + " of " + total + " cases judged");
  }

  private int room() {
    return brief ? Math.max(FRAME_LINES, terminal.rows() - FRAME_LINES) : Integer.MAX_VALUE;
  }

  private void show(CaseResult result, int nth) {
    String score =
        result.score() == null
            ? ""
            : problem.subtasks().isEmpty()
                ? "  score " + Units.decimal(result.score(), 4)
                : result.outcome() == Outcome.Kind.PARTIAL
                    ? "  outcome " + Units.decimal(result.score(), 4)
                    : "";
    terminal.line(
        column(result.outcome(), result.verdict()),
        Style.PLAIN.of(pad(SafeText.line(result.name()), nameWidth)),
        Style.FAINT.of(figures(result.usage())),
        Style.PLAIN.of(score));
    if (verbose || nth <= SolutionJudge.MAX_EXPLAINED) {
      new CaseView(
              terminal,
              problem,
              verbose ? Preview.Length.LONG : brief ? Preview.Length.TINY : Preview.Length.SHORT)
          .show(result);
      if (result.verdict() != Verdict.NJ
          && result.outcome() != Outcome.Kind.FULL
          && rerun != null
          && !brief) {
        CaseView.labelled(terminal, "rerun", rerun.of(problem, solution, result.name()));
      }
    } else if (result.outcome() != Outcome.Kind.FULL) {
      CaseView.message(terminal, result.check());
    }
  }

  static Terminal.Span column(Outcome.Kind outcome, Verdict verdict) {
    return Style.of(outcome, verdict)
        .of("  " + pad(outcome == Outcome.Kind.PARTIAL ? "part" : verdict.name(), 5));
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
    if (result.outcome().isInterrupted()) {
      terminal.line(
          Style.WARNING.of("interrupted"),
          Style.PLAIN.of(
              " " + name + ": " + judged + " of " + Units.count(total, "case") + " finished"));
      return;
    }
    terminal.atMost(room(), () -> explain(terminal, result.check()));
    for (GroupResult group : problem.scoring() ? result.groups() : List.<GroupResult>of()) {
      terminal.line(
          column(group.outcome(), group.verdict()),
          Style.PLAIN.of(
              (problem.subtasks().isEmpty() ? "group " : "subtask ")
                  + SafeText.line(group.name())
                  + ": "
                  + (group.score() == null
                      ? "no score, as not all of its cases were judged"
                      : score(group.score(), group.highest()))
                  + SafeText.line(group.lostOn().isEmpty() ? "" : ", lost on " + group.lostOn())));
    }
    terminal.line(mark(result), Style.PLAIN.of(" " + name + ": " + summary(result)));
  }

  private String summary(SolutionResult result) {
    if (result.cases().isEmpty()) {
      return result.outcome().summary();
    }
    StringJoiner parts = new StringJoiner(", ");
    if (result.score() != null && !result.outcome().has(Outcome.Cause.LOST_POINTS)) {
      parts.add(score(result.score(), problem.fullScore()));
    }
    // What was not judged is counted below.
    result.outcome().reasons().stream()
        .filter(
            reason -> reason.cause() == Outcome.Cause.LOST_POINTS || !reason.caseName().isEmpty())
        .forEach(reason -> parts.add(SafeText.line(reason.text())));
    if (unjudged < total) {
      parts.add(passed + " of " + Units.count(total, "case") + " passed");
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
    return score == null ? "" : "score " + Units.score(score, highest);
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

  /**
   * Has it show only the first failure, cut to what fits a small pane, since a watcher cannot
   * scroll.
   */
  public RunView brief(boolean wanted) {
    brief = wanted && !verbose;
    return this;
  }

  /** One line for each problem of a round, and then the round's result. */
  public static void summarise(Terminal terminal, List<SolutionResult> results) {
    terminal.line("");
    results.forEach(
        result ->
            terminal.line(
                mark(result),
                Style.PLAIN.of(
                    " ".repeat(Math.max(1, 5 - mark(result).text().length()))
                        + SafeText.line(
                            result.problem().name()
                                + result
                                    .decidingCase()
                                    .map(first -> ", on " + first.name())
                                    .orElse("")))));
    long accepted = results.stream().filter(result -> result.outcome().isFull()).count();
    terminal.line(
        accepted == results.size()
            ? Style.GOOD.of("all accepted")
            : Style.BAD.of("not all accepted"),
        Style.PLAIN.of(": " + accepted + " of " + results.size() + " problems"));
  }

  static Terminal.Span mark(SolutionResult result) {
    Outcome outcome = result.outcome();
    return (outcome.isInterrupted() ? Style.WARNING : Style.of(outcome.kind(), outcome.verdict()))
        .of(outcome.word());
  }

  public static Terminal.Span mark(CaseResult result) {
    return Style.of(result.outcome(), result.verdict()).of(result.check().word());
  }
}
