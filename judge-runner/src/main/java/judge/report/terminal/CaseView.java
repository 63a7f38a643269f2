package judge.report.terminal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.report.terminal.Terminal.Style;
import judge.support.files.FileNames;
import judge.support.files.Scratch;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Shows what is known of one case, indented below its line in a list of results. */
final class CaseView {
  static final String INDENT = "       ";

  // The heading, the verdicts, the message and the titles of the three texts.
  private static final int OTHER_LINES = 10;
  private static final int MAX_WIDTH = 200;

  private final Terminal terminal;
  private final Problem problem;
  private final Preview.Length usual;

  CaseView(Terminal terminal, Problem problem, Preview.Length length) {
    this.terminal = terminal;
    this.problem = problem;
    usual = length;
  }

  /** The message, then what went in and came out, then whatever else explains the verdict. */
  void show(CaseResult result) {
    if (result.verdict() != Verdict.NJ) {
      message(terminal, result.check());
    }
    if (result.usage() != null) {
      texts(result);
    }
    List<Detail> details = new ArrayList<>(result.check().details());
    if (details.stream().noneMatch(detail -> detail.kind() == Detail.Kind.DIALOGUE)
        && !result.dialogue().isBlank()) {
      details.add(
          new Detail("transcript (> solution, < interactor)", result.dialogue().stripTrailing()));
    }
    if (!result.verdict().failed()
        && details.stream().noneMatch(detail -> detail.kind() == Detail.Kind.STANDARD_ERROR)
        && !result.errors().isBlank()) {
      details.add(
          new Detail(
              Detail.Kind.STANDARD_ERROR, "standard error", result.errors().stripTrailing()));
    }
    details(terminal, details);
    if (result.verdict().failed()) {
      note(terminal, result);
    }
  }

  private void texts(CaseResult result) {
    Case testCase = result.testCase();

    boolean judged = !problem.lacksAnswer(testCase);
    // The first lines of a large case say little, so a failure on one only names its files.
    boolean split =
        result.check().details().stream().anyMatch(detail -> detail.kind() == Detail.Kind.SUB_TEST);
    boolean whole =
        (!split || testCase.isSample() || terminal.isTerminal(1)) && fitsTheScreen(testCase);
    Preview.Length length = whole ? Preview.Length.LONG : usual;
    Preview input = Preview.of(testCase.input(), length);
    if (split && length == Preview.Length.TINY) {
      return;
    }
    boolean small =
        length == Preview.Length.LONG
            || (input.whole() && !split)
            || (!split && (length == Preview.Length.TINY || problem.comparesNothing()));
    if (small) {
      input.show(terminal, INDENT, "input", input.whole() ? "" : name(testCase.input()));
    } else {
      labelled(
          terminal,
          "input",
          (name(testCase.input()) + " (" + Units.size(input.size()) + ")").strip());
    }
    if (problem.tools().interactor() != null) {
      return;
    }
    if (small && testCase.answer() != null) {
      Preview answer = Preview.of(testCase.answer(), length);
      answer.show(
          terminal,
          INDENT,
          problem.tools().checkers().isEmpty() ? "expected" : "answer",
          answer.whole() ? "" : name(testCase.answer()));
    }
    Path kept = result.output();
    if (small || !judged) {
      Preview output = Preview.of(kept, length);
      if (whole && !fits(output)) {
        output = Preview.of(kept, usual);
      }
      output.show(
          terminal, INDENT, "output", kept != null && !output.whole() ? kept.toString() : "");
    } else if (kept != null) {
      labelled(terminal, "output", kept.toString());
    }
  }

  /**
   * Under --watch, which cannot scroll, the input, the answer and an output as long must fit
   * together.
   */
  private boolean fitsTheScreen(Case testCase) {
    Preview input = Preview.of(testCase.input(), Preview.Length.LONG);
    Preview answer = Preview.of(testCase.answer(), Preview.Length.LONG);
    return fits(input)
        && fits(answer)
        && (usual != Preview.Length.TINY
            || input.lines().size() + 2 * answer.lines().size() <= terminal.rows() - OTHER_LINES);
  }

  private boolean fits(Preview text) {
    return text.whole()
        && text.lines().size() <= terminal.rows()
        && text.lines().stream().allMatch(line -> line.length() <= MAX_WIDTH);
  }

  /** Empty for a file that may be gone after the run, as one from a zip or a pipe is. */
  private String name(Path file) {
    return Scratch.holds(file) ? "" : FileNames.shown(file);
  }

  static void message(Terminal terminal, CheckResult check) {
    if (!check.message().isEmpty()) {
      terminal.line(INDENT + SafeText.line(check.message()));
    }
  }

  /** Hints come last, where the eye ends up. */
  static void details(Terminal terminal, List<Detail> details) {
    for (Detail detail : details) {
      if (detail.kind() != Detail.Kind.HINT) {
        terminal.line(Style.FAINT.of(INDENT + detail.title() + ":"));
        Style style = detail.kind() == Detail.Kind.STANDARD_ERROR ? Style.PROGRAMS : Style.PLAIN;
        terminal.line(style.of(INDENT + "  " + detail.text().replace("\n", "\n  " + INDENT)));
      }
    }
    details.stream()
        .filter(detail -> detail.kind() == Detail.Kind.HINT)
        .forEach(hint -> labelled(terminal, hint.title(), hint.text()));
  }

  static void note(Terminal terminal, CaseResult result) {
    if (!result.testCase().note().isEmpty()) {
      labelled(terminal, "note", result.testCase().note());
    }
  }

  static void labelled(Terminal terminal, String label, String text) {
    terminal.line(
        Style.FAINT.of(INDENT + label + ": "), Style.PLAIN.of(text.replace("\n", "\n" + INDENT)));
  }
}
