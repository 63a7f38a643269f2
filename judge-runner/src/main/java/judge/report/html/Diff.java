package judge.report.html;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.check.Content;
import judge.model.problem.Comparison;
import judge.model.problem.Problem;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.report.html.DiffRows.Row;
import judge.report.html.TextScanner.Place;
import judge.report.html.Window.Line;
import judge.support.files.LfStream;
import judge.support.files.TextFiles;

/**
 * The answer and the output side by side, around their first difference.
 *
 * @param checked whether a checker decided; a difference need not be a mistake, so none is marked
 * @param whole whether it says all that the comparer's own excerpt would
 */
record Diff(List<Row> rows, boolean before, boolean after, boolean checked, boolean whole) {
  private static final int CONTEXT = 3;
  private static final int MAX_ROWS = 20;
  private static final Pattern NAMED_LINE =
      Pattern.compile(
          "(?i)\\bline:? ?#?([1-9]\\d{0,9})\\b|\\b([1-9]\\d{0,9})(?:st|nd|rd|th) lines?\\b");

  /**
   * The line of the output that a verdict names, be it the comparer's or a checker's; 0 if it names
   * none.
   */
  static long namedLine(CaseResult result) {
    CheckResult.Position position = result.check().position();
    Matcher said = NAMED_LINE.matcher(result.message());
    return position != null
        ? position.line()
        : said.find()
            ? Long.parseLong(Objects.requireNonNullElse(said.group(1), "" + said.group(2)))
            : 0;
  }

  static Diff of(Problem problem, CaseResult result) throws IOException {
    Comparison comparison = result.testCase().rules().comparison();
    Path answerFile = requireNonNull(result.testCase().answer());
    Path outputFile = result.output();
    Content answer = lines(() -> TextFiles.open(answerFile), comparison);
    Content output =
        lines(
            () ->
                outputFile == null
                    ? InputStream.nullInputStream()
                    : Files.newInputStream(outputFile),
            comparison);
    boolean checked = !problem.tools().checkers().isEmpty();
    CheckResult.Position position = checked ? null : result.check().position();
    boolean named = position != null;
    long said = checked ? namedLine(result) : 0;
    Place inOutput =
        said > 0 && said <= TextScanner.countLines(output) + 1
            ? new Place(said, 0)
            : position == null
                ? TextScanner.firstDifference(answer, output)
                : new Place(position.line(), position.column());
    // Only a comparison of tokens lets the two texts break their lines differently.
    Place inAnswer =
        position != null
                && (position.answerLine() == position.line()
                    || comparison.mode() == Comparison.Mode.TOKENS)
            ? new Place(position.answerLine(), position.answerColumn())
            : inOutput;

    int context = (int) Math.min(CONTEXT, Math.min(inAnswer.line(), inOutput.line()) - 1);
    // More is read than shown, so that a missing line does not make the last rows look different.
    Window expected = Window.read(answer, inAnswer.line() - context, 2 * MAX_ROWS, inAnswer);
    Window got = Window.read(output, inOutput.line() - context, 2 * MAX_ROWS, inOutput);
    List<Row> rows = new DiffRows(head(expected, context), head(got, context)).plain();
    DiffRows rest = new DiffRows(tail(expected, context, named), tail(got, context, named));
    boolean reflowed =
        named
            && comparison.mode() == Comparison.Mode.TOKENS
            && (inAnswer.line() != inOutput.line() || wordCountsDiffer(rest));
    if (checked || (rest.expected().isEmpty() && rest.got().isEmpty())) {
      rows.addAll(rest.plain());
    } else if (reflowed) {
      rows.addAll(rest.focusOnly());
    } else if (TextScanner.countLines(answer) == TextScanner.countLines(output)) {
      rows.addAll(rest.inStep(comparison));
    } else {
      rows.addAll(rest.realigned(comparison, MAX_ROWS - context));
    }
    List<Row> shown = rows.subList(0, Math.min(rows.size(), MAX_ROWS));
    return new Diff(
        shown,
        Math.max(inAnswer.line(), inOutput.line()) - context > 1,
        shown.size() < rows.size() || expected.more() || got.more(),
        checked,
        !reflowed
            && shown.stream().anyMatch(Row::differs)
            && Stream.concat(expected.lines().stream(), got.lines().stream()).noneMatch(Line::cut));
  }

  /** CRLF counts as LF, unless the comparison minds every byte. */
  private static Content lines(Content content, Comparison comparison) {
    return comparison.rawBytes() && comparison.mode() == Comparison.Mode.EXACT
        ? content
        : () -> new LfStream(content.open());
  }

  private static List<Line> head(Window window, int count) {
    return window.lines().stream().limit(count).toList();
  }

  /** A difference that no message names, as after a crash, has no place in focus. */
  private static List<Line> tail(Window window, int skipped, boolean named) {
    return window.lines().stream()
        .skip(skipped)
        .map(
            line ->
                named
                    ? line
                    : new Line(line.number(), line.text(), line.cut(), line.checksum(), -1))
        .toList();
  }

  private static boolean wordCountsDiffer(DiffRows rest) {
    return !rest.expected().isEmpty()
        && !rest.got().isEmpty()
        && words(rest.expected().get(0)) != words(rest.got().get(0));
  }

  private static int words(Line line) {
    return line.text().strip().split("\\s+").length;
  }
}
