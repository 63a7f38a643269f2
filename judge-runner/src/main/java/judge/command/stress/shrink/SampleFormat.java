package judge.command.stress.shrink;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import judge.command.stress.shrink.Layout.Step;
import judge.command.stress.shrink.Layout.Variable;
import judge.command.stress.shrink.Text.Line;

/**
 * The layout that all of a generator's inputs share.
 *
 * @param repeated whether instances follow one another up to the closing line or the end
 * @param closing the last line of every input, such as "0 0"; empty if there is none
 * @param widths one rule for each step of the layout
 */
record SampleFormat(Layout layout, boolean repeated, String closing, List<WidthRule> widths) {
  /** The text's instances; none unless it has this format. */
  List<Instance> read(Text text) {
    List<Instance> instances = split(text);
    for (int step = 0; step < widths.size(); step++) {
      if (!WidthRule.rows(instances, step).stream().allMatch(widths.get(step)::holds)) {
        return List.of();
      }
    }
    return instances;
  }

  /** As {@link #read}, whatever the widths of the lines are. */
  List<Instance> split(Text text) {
    List<Line> lines = layout.lines(text);
    int end = lines.size() - (closing.isEmpty() ? 0 : 1);
    if (end <= 0
        || (!closing.isEmpty() && !text.of(lines.get(end)).equals(closing))
        || (layout.counted() && lines.get(0).width() != 1)) {
      return List.of();
    }
    List<Instance> instances = new ArrayList<>();
    int at = layout.counted() ? 1 : 0;
    while (at < end) {
      Instance instance = layout.instanceAt(text, at);
      if (instance == null || text.of(lines.get(at)).equals(closing)) {
        return List.of();
      }
      instances.add(instance);
      at += instance.lineCount();
    }
    long stated = layout.counted() ? lines.get(0).first().value() : repeated ? instances.size() : 1;
    return at == end && instances.size() == stated ? instances : List.of();
  }

  /** The layout with the widths of its lists and words, as the shrinker's edits need them. */
  Layout measured(List<Instance> instances) {
    List<Step> steps = new ArrayList<>(layout.steps());
    for (int i = 1; i < steps.size(); i++) {
      boolean letters = widths.get(i).counts().isEmpty();
      int step = i;
      Variable rows = steps.get(i).rows();
      // In "3 3" above a grid, the number that does not count its rows counts its columns.
      (letters ? instances.get(0).variables(i) : widths.get(i).counts())
          .stream()
              .flatMap(count -> Stream.of(count, new Variable(count.step(), count.column(), 1)))
              .filter(
                  width -> instances.stream().allMatch(one -> one.hasWidth(step, width, letters)))
              .filter(
                  width ->
                      !letters
                          || Widths.lines(step, instances)
                              .anyMatch(line -> line.first().length() > 1))
              .min(Comparator.comparing(width -> width.equals(rows)))
              .ifPresent(width -> steps.set(step, new Step(rows, width, letters)));
    }
    return new Layout(layout.counted(), layout.blanks(), steps);
  }
}
