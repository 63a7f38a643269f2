package judge.command.stress.shrink;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import judge.command.stress.shrink.Layout.Step;
import judge.command.stress.shrink.Layout.Variable;
import judge.command.stress.shrink.Text.Line;
import org.jspecify.annotations.Nullable;

/** Finds the numbers that give the lengths of a layout's lists, strings and grid rows. */
final class Widths {
  // Rows this narrow are more often records, such as edges, than rows of a matrix.
  static final int WIDEST_RECORD = 3;

  private Widths() {}

  /** The layout with its widths, in each way of settling what the text leaves open. */
  static Set<Layout> variants(Layout layout, List<Instance> instances) {
    Set<Layout> variants = new LinkedHashSet<>();
    for (boolean records : List.of(true, false)) {
      for (boolean sharing : List.of(false, true)) {
        List<Step> steps = new ArrayList<>(layout.steps());
        for (int i = 1; i < steps.size(); i++) {
          List<Step> fitting = fitting(steps, i, instances);
          if (records && holdsRecords(i, instances)) {
            fitting.removeIf(step -> !step.letters());
          }
          // In "3 3" above a grid, the number that does not count its rows counts its columns.
          fitting.sort(Comparator.comparing(step -> !sharing && used(steps, step.width())));
          steps.set(i, fitting.isEmpty() ? steps.get(i) : fitting.get(0));
        }
        variants.add(new Layout(layout.counted(), layout.blanks(), steps));
      }
    }
    return variants;
  }

  /** Whether a step's lines are all of one small width, which may equal some count by chance. */
  static boolean holdsRecords(int step, List<Instance> instances) {
    int[] widths = lines(step, instances).mapToInt(Line::width).distinct().toArray();
    return widths.length == 1 && widths[0] <= WIDEST_RECORD;
  }

  static Stream<Line> lines(int step, List<Instance> instances) {
    return instances.stream().flatMap(instance -> instance.sections().get(step).stream());
  }

  private static List<Step> fitting(List<Step> steps, int step, List<Instance> instances) {
    Variable rows = steps.get(step).rows();
    List<Step> fitting = new ArrayList<>();
    if (lines(step, instances).findAny().isEmpty() || givesCounts(steps, step)) {
      return fitting;
    }
    boolean words = lines(step, instances).anyMatch(l -> l.width() == 1 && l.first().length() > 1);
    for (int less = 0; less <= (rows == null ? 1 : 0); less++) {
      for (Variable known : new Instance(steps, instances.get(0).sections()).variables(step)) {
        Variable width = new Variable(known.step(), known.column(), less);
        for (boolean letters : words ? List.of(false, true) : List.of(false)) {
          if (instances.stream().allMatch(instance -> instance.hasWidth(step, width, letters))) {
            fitting.add(new Step(rows, width, letters));
          }
        }
      }
    }
    return fitting;
  }

  private static boolean givesCounts(List<Step> steps, int index) {
    return steps.stream().anyMatch(step -> step.rows() != null && step.rows().step() == index);
  }

  private static boolean used(List<Step> steps, @Nullable Variable variable) {
    return variable != null
        && steps.stream()
            .flatMap(step -> Stream.of(step.rows(), step.width()))
            .anyMatch(other -> other != null && other.name().equals(variable.name()));
  }
}
