package judge.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiff;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.engine.check.Comparer;
import judge.engine.check.Content;
import judge.model.problem.Comparison;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.report.html.Window.Line;
import judge.support.files.LfStream;
import judge.support.files.TextFiles;
import org.jspecify.annotations.Nullable;

/**
 * The answer and the output side by side, around their first difference.
 *
 * @param checked whether a checker decided, so that a difference need not be a mistake
 * @param whole whether a difference is shown, and no line in view is cut
 */
record Diff(List<Row> rows, boolean before, boolean after, boolean checked, boolean whole) {
  private static final int CONTEXT = 3;
  private static final int MAX_ROWS = 20;

  /** A side is null where the other has a line that it lacks. */
  record Row(@Nullable Side expected, @Nullable Side got, boolean differs) {}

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
    Window.Place focus = Window.firstDifference(answer, output, Math.max(1, result.check().line()));
    long first = Math.max(1, focus.line() - CONTEXT);
    // More is read than shown, so that a missing line does not make the last rows look different.
    Window expected = Window.read(answer, first, 2 * MAX_ROWS, focus);
    Window got = Window.read(output, first, 2 * MAX_ROWS, focus);
    boolean checked = !problem.tools().checkers().isEmpty();
    List<Row> rows =
        rows(expected.lines(), got.lines(), checked ? null : comparison, result.check().line());
    List<Row> shown = rows.subList(0, Math.min(rows.size(), MAX_ROWS));
    return new Diff(
        shown,
        first > 1,
        shown.size() < rows.size() || expected.more() || got.more(),
        checked,
        shown.stream().anyMatch(Row::differs)
            && expected.lines().stream().noneMatch(Line::cut)
            && got.lines().stream().noneMatch(Line::cut));
  }

  /** CRLF counts as LF, unless a package's validator minds its spaces. */
  private static Content lines(Content content, Comparison comparison) {
    return comparison.rawBytes() && comparison.mode() == Comparison.Mode.EXACT
        ? content
        : () -> new LfStream(content.open());
  }

  private static List<Row> rows(
      List<Line> expected, List<Line> got, @Nullable Comparison comparison, long faulted)
      throws IOException {
    List<Row> rows = new ArrayList<>();
    // Equal counts are read line against line: answers to many queries repeat, and realigning them
    // would show one wrong number as a line lost here and another gained far below.
    boolean inStep = expected.size() == got.size() && mostlyAlike(expected, got);
    for (List<List<Line>> block : inStep ? List.of(List.of(expected, got)) : align(expected, got)) {
      List<Line> left = block.get(0);
      List<Line> right = block.get(1);
      for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
        Line a = i < left.size() ? left.get(i) : null;
        Line b = i < right.size() ? right.get(i) : null;
        boolean differs =
            a == null
                || b == null
                || !(a.same(b) || (b.number() != faulted && accepted(a, b, comparison)));
        rows.add(new Row(Side.of(a, differs ? b : a), Side.of(b, differs ? a : b), differs));
      }
    }
    return rows;
  }

  private static boolean mostlyAlike(List<Line> expected, List<Line> got) {
    int alike = 0;
    for (int i = 0; i < expected.size(); i++) {
      alike += expected.get(i).same(got.get(i)) ? 1 : 0;
    }
    return 2 * alike >= expected.size();
  }

  private static List<List<List<Line>>> align(List<Line> expected, List<Line> got) {
    return DiffUtils.diff(expected, got, new MyersDiff<Line>(Line::same), null, true)
        .getDeltas()
        .stream()
        .map(delta -> List.of(delta.getSource().getLines(), delta.getTarget().getLines()))
        .toList();
  }

  /** Lines that differ only within the tolerance, or in spacing that is free, are not marked. */
  private static boolean accepted(Line a, Line b, @Nullable Comparison comparison)
      throws IOException {
    return comparison != null
        && !a.cut()
        && !b.cut()
        && Comparer.compare(bytes(a), bytes(b), comparison).verdict() == Verdict.AC;
  }

  private static Content bytes(Line line) {
    return () -> new ByteArrayInputStream(line.text().getBytes(UTF_8));
  }
}
