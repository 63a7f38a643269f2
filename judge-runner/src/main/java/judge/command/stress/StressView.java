package judge.command.stress;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import judge.command.stress.shrink.Shrinker;
import judge.engine.build.CompileErrorException;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.report.RerunCommand;
import judge.report.terminal.RunView;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.text.SafeText;
import judge.support.text.ShellWords;
import judge.support.text.Units;

/** What stress and shrink say. */
final class StressView {
  private static final int MAX_SHOWN_BYTES = 1 << 20;
  private static final long NANOS_BETWEEN_UPDATES = 100_000_000;

  private final Terminal terminal;
  private final Problem problem;
  private final Solution solution;
  private long updated = System.nanoTime();

  StressView(Terminal terminal, Problem problem, Solution solution) {
    this.terminal = terminal;
    this.problem = problem;
    this.solution = solution;
  }

  void started(String from) {
    Path reference = problem.tools().solution();
    terminal.line(
        Style.BOLD.of(SafeText.line(problem.name())),
        Style.PLAIN.of(": " + SafeText.line(solution.label())),
        Style.FAINT.of(" (" + SafeText.line(from) + ")"));
    if (reference != null
        && solution.source() != null
        && !problem.interactiveOrMultiPass()
        && Folders.real(reference).equals(Folders.real(solution.source()))) {
      terminal.note(
          "judge: warning: the solution is its own reference, so no wrong answer can show; give another with -s or --reference");
    }
  }

  void doesNotCompile(CompileErrorException failure) {
    terminal.line(
        Style.of(Verdict.CE).of("CE"), Style.PLAIN.of(" " + SafeText.line(solution.label())));
    RunView.explain(
        terminal,
        CheckResult.of(Verdict.CE, failure.headline(), Detail.clipped("compiler", failure.text())));
  }

  void hunting(CounterexampleSearch hunt) {
    if (System.nanoTime() - updated > NANOS_BETWEEN_UPDATES) {
      updated = System.nanoTime();
      terminal.progress(effort(hunt));
    }
  }

  void foundNothing(CounterexampleSearch hunt) {
    terminal.line(Style.GOOD.of("no failure"), Style.PLAIN.of(": " + effort(hunt)));
    if (hunt.monotonous()) {
      terminal.note(
          "judge: warning: every input was the same; the generator should use its arguments, SEED and SIZE");
    }
  }

  private static String effort(CounterexampleSearch hunt) {
    Duration elapsed = hunt.elapsed();
    return Units.count(hunt.tried(), "input")
        + " tried in "
        + Units.time(elapsed)
        + ", "
        + Units.decimal(hunt.tried() * 1e9 / elapsed.toNanos(), 1)
        + " a second";
  }

  void found(Failure failure, CounterexampleSearch hunt) {
    verdict(failure, " on " + failure.draw() + " (" + failure.size() + "): " + effort(hunt));
  }

  void judged(Case testCase, Failure outcome) {
    verdict(
        outcome,
        " on "
            + SafeText.line(testCase.name())
            + " ("
            + outcome.size()
            + ")"
            + (outcome.verdict() == Verdict.AC ? ", so there is nothing to shrink" : ""));
  }

  private void verdict(Failure failure, String rest) {
    terminal.line(Style.of(failure.verdict()).of(failure.verdict().name()), Style.PLAIN.of(rest));
  }

  void cannotEdit(boolean noValidator, boolean generator) {
    terminal.line(
        (generator ? "trying only smaller generator sizes: " : "nothing smaller can be tried: ")
            + (noValidator
                ? "with no validator, an edited input might fail only because it is invalid (see --validator)"
                : "inputs of more than " + Units.size(Shrinker.MAX_BYTES) + " are not edited")
            + (generator ? "" : ", and there is no generator"));
  }

  void shrunk(Failure from, Reduction reduction, Duration time, String ending) {
    Failure to = reduction.best();
    if (reduction.tried() > 0 || !ending.isEmpty()) {
      terminal.line(
          (to == from ? "found nothing smaller" : "shrunk from " + from.size() + " to " + to.size())
              + (to == from || to.draw() == null ? "" : " (" + to.draw() + ")")
              + " in "
              + Units.time(time)
              + ", "
              + Units.count(reduction.tried(), "candidate")
              + (ending.isEmpty() ? "" : " (" + ending + ")"));
    }
    reduction
        .fault()
        .ifPresent(fault -> terminal.note("judge: warning: a candidate was passed over: " + fault));
  }

  void show(Failure failure) {
    terminal.line("");
    block("input", failure.draft().input());
    if (failure.draft().answer() != null) {
      block("expected", failure.draft().answer());
    }
    if (problem.tools().interactor() == null) {
      Path output = failure.result().output();
      block("output", output == null ? new byte[0] : start(output));
    }
    verdict(failure, " " + failure.verdict().meaning());
    RunView.explain(terminal, failure.result().check());
    terminal.line("");
  }

  private static byte[] start(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(MAX_SHOWN_BYTES + 1);
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read " + file, e);
    }
  }

  private void block(String title, byte[] bytes) {
    boolean cut = bytes.length > MAX_SHOWN_BYTES;
    String text = SafeText.decode(cut ? Arrays.copyOf(bytes, MAX_SHOWN_BYTES) : bytes);
    terminal.line(
        Style.BOLD.of(title + ":"),
        Style.FAINT.of(
            text.isEmpty() ? " nothing" : cut ? " the first " + Units.size(MAX_SHOWN_BYTES) : ""));
    if (!text.isEmpty()) {
      terminal.line(SafeText.ends(SafeText.text(text), 30, 8).replaceAll("(?m)^(?=.)", "  "));
    }
  }

  void kept(CachedCase kept, RerunCommand rerun) {
    terminal.line(Style.FAINT.of("input kept in: "), Style.PLAIN.of(kept.input().toString()));
    if (Files.isDirectory(problem.location())) {
      String location = FileNames.shown(problem.location());
      List<String> words = new ArrayList<>(List.of(rerun.program(), "add"));
      words.add(location.startsWith("-") ? "./" + location : location);
      words.addAll(List.of("--name", "NAME", "--input", kept.input().toString()));
      if (kept.answer() != null) {
        words.addAll(List.of("--answer", kept.answer().toString()));
      }
      terminal.line(Style.FAINT.of("to save it: "), Style.PLAIN.of(ShellWords.join(words)));
    }
  }

  void saved(Case added, RerunCommand rerun) {
    terminal.line(Style.GOOD.of("saved"), Style.PLAIN.of(" " + FileNames.shown(added.input())));
    terminal.line(
        Style.FAINT.of("rerun: "), Style.PLAIN.of(rerun.of(problem, solution, added.name())));
  }
}
