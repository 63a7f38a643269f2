package judge.command.stress.shrink;

import java.util.List;
import java.util.stream.IntStream;
import judge.command.stress.shrink.Layout.Step;
import judge.command.stress.shrink.Layout.Variable;
import judge.command.stress.shrink.Text.Line;

/**
 * Ranks layouts that all fit. Each step costs, as does whatever is left irregular; a regularity
 * that would hardly hold by chance pays back. The weights only order the tries.
 */
final class Plausibility {
  private Plausibility() {}

  /** Lower is likelier. */
  static double cost(Layout layout, List<Instance> instances) {
    double cost = layout.blanks() ? 0.5 : 0;
    cost += layout.counted() ? (instances.size() > 1 ? -2 : 0) : Math.log(instances.size());
    int column = -1;
    for (int i = 0; i < layout.steps().size(); i++) {
      Step step = layout.steps().get(i);
      cost += 1 + shapeCost(step, i, instances);
      Variable rows = step.rows();
      if (rows != null) {
        // Lists tend to follow in the order of their counts, and in "n m" it is m that counts
        // edges.
        cost += (rows.column() <= column ? 0.3 : 0) + 0.2 * rows.less();
        cost += (step.width() == null ? -0.01 : 0.01) * rows.column();
        cost += hasGap(i, instances) ? 3 : 0;
        cost -= step.width() == null && isBounded(i, instances) ? 1.5 : 0;
        column = rows.column();
      }
    }
    return cost;
  }

  /** Whether the layout has counts, and leaves nothing but short records without one. */
  static boolean explainsAll(Layout layout, Text text) {
    List<Instance> instances = layout.read(text);
    return !instances.get(0).dimensions().isEmpty()
        && IntStream.range(0, layout.steps().size())
            .allMatch(
                i ->
                    layout.steps().get(i).width() != null
                        || Widths.lines(i, instances).findAny().isEmpty()
                        || Widths.holdsRecords(i, instances));
  }

  private static double shapeCost(Step step, int index, List<Instance> instances) {
    if (step.width() != null) {
      // Less than the step costs, or a grid would do best with a step for each row.
      return step.letters() || !Widths.holdsRecords(index, instances) ? -0.5 : 0.1;
    }
    boolean even = Widths.lines(index, instances).mapToInt(Line::width).distinct().count() <= 1;
    boolean unmeasured =
        Widths.lines(index, instances)
            .anyMatch(
                line ->
                    line.width() > Widths.WIDEST_RECORD
                        || (line.width() == 1 && !line.first().isNumber()));
    return even ? (unmeasured ? 2 : 0) : step.rows() == null ? 6 : 3;
  }

  private static boolean hasGap(int step, List<Instance> instances) {
    for (Instance instance : instances) {
      List<Line> lines = instance.sections().get(step);
      for (int i = 0; i < lines.size(); i++) {
        if (lines.get(i).width() == 0 || (i > 0 && lines.get(i - 1).end() < lines.get(i).start())) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether there are rows, which begin with numbers up to their instance's first, as edges do. */
  private static boolean isBounded(int step, List<Instance> instances) {
    for (Instance instance : instances) {
      long bound = instance.value(new Variable(0, 0, 0));
      if (!instance.sections().get(step).stream()
          .flatMap(line -> line.tokens().stream().limit(2))
          .allMatch(token -> token.value() >= 0 && token.value() <= bound)) {
        return false;
      }
    }
    return Widths.lines(step, instances).findAny().isPresent();
  }
}
