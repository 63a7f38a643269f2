package judge.stress;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import judge.author.Reference;
import judge.build.BuildFailure;
import judge.check.Detail;
import judge.check.Ruling;
import judge.files.Folders;
import judge.files.JudgeFault;
import judge.files.Names;
import judge.judging.Solution;
import judge.problem.Case;
import judge.problem.Problem;
import judge.problem.Verdict;
import judge.report.Rerun;
import judge.report.RunView;
import judge.report.Terminal;
import judge.report.Terminal.Style;
import judge.shrink.Shrinker;
import judge.text.Units;
import judge.text.Visible;
import judge.text.Words;

/** What stress and shrink say. */
final class StressView {
  private static final int MOST_SHOWN_BYTES = 1 << 20;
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
        Style.BOLD.of(Visible.line(problem.name())),
        Style.PLAIN.of(": " + Visible.line(solution.label())),
        Style.FAINT.of(" (" + Visible.line(from) + ")"));
    if (reference != null
        && solution.source() != null
        && !Reference.converses(problem)
        && Folders.real(reference).equals(Folders.real(solution.source()))) {
      terminal.note(
          "judge: warning: the solution is its own reference, so no wrong answer can show; give another with -s or --reference");
    }
  }

  void doesNotCompile(BuildFailure failure) {
    terminal.line(
        Style.of(Verdict.CE).of("CE"), Style.PLAIN.of(" " + Visible.line(solution.label())));
    RunView.explain(
        terminal,
        Ruling.of(Verdict.CE, failure.headline(), Detail.clipped("compiler", failure.text())));
  }

  void hunting(Hunt hunt) {
    if (System.nanoTime() - updated > NANOS_BETWEEN_UPDATES) {
      updated = System.nanoTime();
      terminal.progress(effort(hunt));
    }
  }

  void foundNothing(Hunt hunt) {
    terminal.line(Style.GOOD.of("no failure"), Style.PLAIN.of(": " + effort(hunt)));
    if (hunt.monotonous()) {
      terminal.note(
          "judge: warning: every input was the same; the generator should use its arguments, SEED and SIZE");
    }
  }

  private static String effort(Hunt hunt) {
    Duration elapsed = hunt.elapsed();
    return Units.count(hunt.tried(), "input")
        + " tried in "
        + Units.time(elapsed)
        + ", "
        + Units.decimal(hunt.tried() * 1e9 / elapsed.toNanos(), 1)
        + " a second";
  }

  void found(Failure failure, Hunt hunt) {
    verdict(failure, " on " + failure.draw() + " (" + failure.size() + "): " + effort(hunt));
  }

  void judged(Case testCase, Failure outcome) {
    verdict(
        outcome,
        " on "
            + Visible.line(testCase.name())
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
                : "inputs of more than " + Units.size(Shrinker.MOST_BYTES) + " are not edited")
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
    RunView.explain(terminal, failure.result().ruling());
    terminal.line("");
  }

  private static byte[] start(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(MOST_SHOWN_BYTES + 1);
    } catch (IOException e) {
      throw new JudgeFault("cannot read " + file, e);
    }
  }

  private void block(String title, byte[] bytes) {
    boolean cut = bytes.length > MOST_SHOWN_BYTES;
    String text = Visible.decode(cut ? Arrays.copyOf(bytes, MOST_SHOWN_BYTES) : bytes);
    terminal.line(
        Style.BOLD.of(title + ":"),
        Style.FAINT.of(
            text.isEmpty() ? " nothing" : cut ? " the first " + Units.size(MOST_SHOWN_BYTES) : ""));
    if (!text.isEmpty()) {
      terminal.line(Visible.ends(Visible.text(text), 30, 8).replaceAll("(?m)^(?=.)", "  "));
    }
  }

  void kept(Kept kept, Rerun rerun) {
    terminal.line(Style.FAINT.of("input kept in: "), Style.PLAIN.of(kept.input().toString()));
    if (Files.isDirectory(problem.location())) {
      String location = Names.shown(problem.location());
      List<String> words = new ArrayList<>(List.of(rerun.program(), "add"));
      words.add(location.startsWith("-") ? "./" + location : location);
      words.addAll(List.of("--name", "NAME", "--input", kept.input().toString()));
      if (kept.answer() != null) {
        words.addAll(List.of("--answer", kept.answer().toString()));
      }
      terminal.line(Style.FAINT.of("to save it: "), Style.PLAIN.of(Words.join(words)));
    }
  }

  void saved(Case added, Rerun rerun) {
    terminal.line(Style.GOOD.of("saved"), Style.PLAIN.of(" " + Names.shown(added.input())));
    terminal.line(
        Style.FAINT.of("rerun: "), Style.PLAIN.of(rerun.of(problem, solution, added.name())));
  }
}
