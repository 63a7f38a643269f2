package judge.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiff;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import judge.engine.check.Comparer;
import judge.engine.check.Content;
import judge.model.problem.Comparison;
import judge.model.problem.Verdict;
import judge.report.html.Window.Line;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the answer's lines with the output's, from the first difference on.
 *
 * <p>Lines are paired in step unless there is good reason not to. Answers to many queries repeat,
 * so a diff algorithm would show one wrong YES as a line lost here and another gained far below.
 */
record DiffRows(List<Line> expected, List<Line> got) {
  /** A side is null where the other has a line that it lacks. */
  record Row(@Nullable Side expected, @Nullable Side got, boolean differs) {}

  /** The lines side by side, with nothing marked. */
  List<Row> plain() {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < size(); i++) {
      rows.add(new Row(Side.plain(at(expected, i)), Side.plain(at(got, i)), /* differs= */ false));
    }
    return rows;
  }

  /** Only the token in focus is marked, for texts whose lines do not correspond. */
  List<Row> focusOnly() {
    List<Row> rows = plain();
    rows.set(
        0,
        new Row(
            Side.marked(at(expected, 0), null, String::equals),
            Side.marked(at(got, 0), null, String::equals),
            /* differs= */ true));
    return rows;
  }

  /** Line against line. What the comparison forgives is not marked, except on a line in focus. */
  List<Row> inStep(Comparison comparison) {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < size(); i++) {
      Line a = at(expected, i);
      Line b = at(got, i);
      boolean differs =
          a == null
              || b == null
              || a.focus() >= 0
              || b.focus() >= 0
              || !(a.same(b) || (!a.cut() && !b.cut() && accepted(a.text(), b.text(), comparison)));
      rows.add(
          differs
              ? new Row(
                  Side.marked(a, b, (mine, theirs) -> sameToken(mine, theirs, comparison)),
                  Side.marked(b, a, (mine, theirs) -> sameToken(theirs, mine, comparison)),
                  differs)
              : new Row(Side.plain(a), Side.plain(b), differs));
    }
    return rows;
  }

  /**
   * For texts of different lengths: the pairing that shows lost and extra lines as such, if it
   * marks fewer of the first rows, and keeps both first lines among them.
   */
  List<Row> realigned(Comparison comparison, int shown) {
    List<Row> inStep = inStep(comparison);
    if (expected.isEmpty() || got.isEmpty() || expected.get(0).same(got.get(0))) {
      return inStep;
    }
    List<Row> rows = new ArrayList<>();
    for (AbstractDelta<Line> delta :
        DiffUtils.diff(expected, got, new MyersDiff<Line>(Line::same), null, true).getDeltas()) {
      DiffRows block = new DiffRows(delta.getSource().getLines(), delta.getTarget().getLines());
      rows.addAll(
          delta.getType() == DeltaType.EQUAL ? block.namingFocus() : block.inStep(comparison));
    }
    List<Row> first = rows.subList(0, Math.min(shown, rows.size()));
    boolean bothShown =
        first.stream().anyMatch(row -> row.expected != null)
            && first.stream().anyMatch(row -> row.got != null);
    return bothShown && differing(rows, shown) < differing(inStep, shown) ? rows : inStep;
  }

  /** As {@link #plain}, but the line that the message names is still pointed out. */
  private List<Row> namingFocus() {
    List<Row> rows = plain();
    Row first = rows.get(0);
    if (got.get(0).focus() >= 0) {
      rows.set(0, new Row(first.expected, requireNonNull(first.got).asNamed(), first.differs));
    }
    return rows;
  }

  private int size() {
    return Math.max(expected.size(), got.size());
  }

  private static long differing(List<Row> rows, int shown) {
    return rows.stream().limit(shown).filter(Row::differs).count();
  }

  private static @Nullable Line at(List<Line> lines, int index) {
    return index < lines.size() ? lines.get(index) : null;
  }

  private static boolean sameToken(String answer, String output, Comparison comparison) {
    return answer.equals(output)
        || ((comparison.tolerant() || comparison.ignoreCase())
            && !answer.isBlank()
            && !output.isBlank()
            && accepted(answer, output, comparison));
  }

  private static boolean accepted(String answer, String output, Comparison comparison) {
    try {
      return Comparer.compare(bytes(answer), bytes(output), comparison).verdict() == Verdict.AC;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Content bytes(String text) {
    return () -> new ByteArrayInputStream(text.getBytes(UTF_8));
  }
}
