package judge.command.stress.shrink;

import java.util.ArrayList;
import java.util.List;
import judge.command.stress.shrink.Text.Line;
import judge.command.stress.shrink.Text.Token;
import org.jspecify.annotations.Nullable;

/**
 * A guess at an input's format: instances that each follow the same steps, and perhaps a closing
 * line. "n m, a line of n numbers, m lines" is three steps.
 *
 * @param counted whether the first line is the number of instances
 * @param blanks whether a blank line is a line, as an empty list is, or only spacing
 */
record Layout(boolean counted, boolean blanks, List<Step> steps) {
  /** The number in a column of an earlier step's one line, less 0 or 1. */
  record Variable(int step, int column, int less) {
    /** The same for every use of this number. */
    String name() {
      return step + "." + column;
    }
  }

  /**
   * Some lines of an instance.
   *
   * @param rows how many; null for one
   * @param width how many tokens each has, if a number says so
   * @param letters whether the width is that of a word, and not of a list
   */
  record Step(@Nullable Variable rows, @Nullable Variable width, boolean letters) {
    static final Step LINE = new Step(null, null, false);
  }

  Layout then(Step step) {
    List<Step> longer = new ArrayList<>(steps);
    longer.add(step);
    return new Layout(counted, blanks, longer);
  }

  List<Line> lines(Text text) {
    return blanks ? text.lines : text.filled;
  }

  /** The text's instances; none unless the layout accounts for every line. */
  List<Instance> read(Text text) {
    List<Line> lines = lines(text);
    List<Instance> instances = new ArrayList<>();
    int at = counted ? 1 : 0;
    while (at < lines.size() && !(at > 0 && at == lines.size() - 1 && closes(lines.get(at)))) {
      Instance instance = instanceAt(text, at);
      if (instance == null || (!instances.isEmpty() && !instance.opensLike(instances.get(0)))) {
        return List.of();
      }
      instances.add(instance);
      at += instance.lineCount();
    }
    return !counted || total(text).value() == instances.size() ? instances : List.of();
  }

  /** Whether a last line is such as "0 0", "-1" or "END", where an instance could have begun. */
  private boolean closes(Line line) {
    return !counted
        && line.tokens().stream()
            .allMatch(token -> token.isNumber() ? token.value() <= 0 : line.width() == 1);
  }

  private Token total(Text text) {
    return lines(text).get(0).first();
  }

  /** Null if the steps do not fit the lines that start here. */
  @Nullable Instance instanceAt(Text text, int start) {
    List<Line> lines = lines(text);
    Instance instance = new Instance(steps, new ArrayList<>());
    int at = start;
    for (Step step : steps) {
      long rows = step.rows() == null ? 1 : instance.value(step.rows());
      if (rows < 0 || rows > lines.size() - at) {
        return null;
      }
      instance.sections().add(lines.subList(at, at + (int) rows));
      if (step.width() != null
          && !instance.hasWidth(instance.sections().size() - 1, step.width(), step.letters())) {
        return null;
      }
      at += (int) rows;
    }
    return instance;
  }

  /** The instances as items, each with the blank lines that follow it. */
  List<Dimension> instances(Text text) {
    List<Instance> instances = read(text);
    if (instances.size() < 2) {
      return List.of();
    }
    List<Integer> bounds = new ArrayList<>();
    int next = counted ? 1 : 0;
    for (Instance instance : instances) {
      bounds.add(lines(text).get(next).start());
      next += instance.lineCount();
    }
    bounds.add(next < lines(text).size() ? lines(text).get(next).start() : text.content.length());
    return List.of(
        Dimension.of("instances", counted ? total(text) : null, new Series.Blocks(bounds)));
  }
}
