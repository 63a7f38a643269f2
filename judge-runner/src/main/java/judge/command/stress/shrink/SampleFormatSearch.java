package judge.command.stress.shrink;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import judge.command.stress.shrink.Layout.Step;
import judge.command.stress.shrink.Layout.Variable;
import judge.command.stress.shrink.Text.Line;
import judge.command.stress.shrink.Text.Token;

/** Finds the layout that reads every sample, trying the most natural ones first. */
final class SampleFormatSearch {
  private static final int MAX_STEPS = 12;
  private static final int MAX_TRIED = 1500;
  private static final int MAX_PROBES = 24;
  private static final int MAX_USES_OF_A_COUNT = 3;

  private static final double NEAR_TIE = 1.1;

  private record Guess(Layout layout, double cost, int order) {}

  private final List<Text> samples;
  // A few of the samples, of all sizes, on which wrong guesses are dropped cheaply.
  private final List<Text> probes;
  private final Queue<Guess> guesses =
      new PriorityQueue<>(Comparator.comparingDouble(Guess::cost).thenComparingInt(Guess::order));
  private int made;

  private SampleFormatSearch(List<Text> samples) {
    this.samples = samples;
    List<Text> bySize =
        samples.stream().sorted(Comparator.comparingInt(text -> text.tokens.size())).toList();
    int count = Math.min(MAX_PROBES, samples.size());
    probes =
        IntStream.range(0, count).mapToObj(i -> bySize.get(i * samples.size() / count)).toList();
  }

  /** The most natural layouts that explain every line of every sample; none if no layout does. */
  static List<SampleFormat> find(List<Text> samples) {
    boolean blanks = samples.stream().anyMatch(text -> text.lines.size() > text.filled.size());
    List<SampleFormat> found =
        blanks ? new SampleFormatSearch(samples).search(/* blanks= */ true) : List.of();
    return found.isEmpty() ? new SampleFormatSearch(samples).search(/* blanks= */ false) : found;
  }

  private List<SampleFormat> search(boolean blanks) {
    add(new Layout(/* counted= */ false, blanks, List.of(Step.LINE)), 0);
    add(new Layout(/* counted= */ true, blanks, List.of(Step.LINE)), 1.1);
    String closing = closingLine(blanks);
    List<SampleFormat> whole = new ArrayList<>();
    // Almost any text is some run of instances, so such a reading is the last resort.
    List<SampleFormat> repeating = new ArrayList<>();
    double maxCost = Double.POSITIVE_INFINITY;
    for (int tried = 0;
        tried < MAX_TRIED && !guesses.isEmpty() && guesses.element().cost() <= maxCost;
        tried++) {
      Guess guess = guesses.remove();
      Layout layout = guess.layout();
      if (complete(new SampleFormat(layout, /* repeated= */ false, "", List.of()), whole)) {
        maxCost = Math.min(maxCost, guess.cost() + NEAR_TIE);
      } else if (!layout.counted()
          && complete(new SampleFormat(layout, /* repeated= */ true, closing, List.of()), repeating)
          && !closing.isEmpty()
          && layout.steps().stream().anyMatch(step -> step.rows() != null)) {
        // Counts that lead up to a closing line are no accident.
        maxCost = Math.min(maxCost, guess.cost() + 2);
      }
      extend(guess);
    }
    if (!whole.isEmpty() || repeating.isEmpty() || (closing.isEmpty() && firstLineGivesLength())) {
      return whole.stream()
          .filter(
              format ->
                  format.widths().size() == whole.get(0).widths().size()
                      && format.layout().counted() == whole.get(0).layout().counted())
          .toList();
    }
    return repeating.stream()
        .min(
            Comparator.comparingInt(
                format -> probes.stream().mapToInt(text -> format.split(text).size()).sum()))
        .stream()
        .toList();
  }

  private String closingLine(boolean blanks) {
    Set<String> last = new HashSet<>();
    for (Text text : samples) {
      List<Line> lines = blanks ? text.lines : text.filled;
      last.add(lines.size() < 2 ? "" : text.of(lines.get(lines.size() - 1)));
    }
    return last.size() == 1 && !last.iterator().next().isBlank() ? last.iterator().next() : "";
  }

  /** Whether a number counts the lines in some way that no layout knows, as its square might. */
  private boolean firstLineGivesLength() {
    return determines(samples, text -> text.of(text.lines.get(0)), text -> text.lines.size());
  }

  /** Whether equal causes come with equal effects, with enough repeats and variety to tell. */
  private static <T> boolean determines(
      List<T> items, Function<T, Object> cause, Function<T, Object> effect) {
    long causes = items.stream().map(cause).distinct().count();
    return causes < items.size() / 2
        && items.stream().map(effect).distinct().count() > 1
        && items.stream()
                .map(item -> List.of(cause.apply(item), effect.apply(item)))
                .distinct()
                .count()
            == causes;
  }

  private void extend(Guess guess) {
    Layout layout = guess.layout();
    if (layout.steps().size() == MAX_STEPS) {
      return;
    }
    add(layout.then(Step.LINE), guess.cost());
    for (Variable count : variables(firstInstances(layout), layout.steps().size())) {
      for (int less : new int[] {0, 1, -1}) {
        Step step =
            new Step(new Variable(count.step(), count.column(), less), null, /* letters= */ false);
        if (Collections.frequency(layout.steps(), step) < MAX_USES_OF_A_COUNT) {
          add(layout.then(step), guess.cost() + 0.01 + 0.2 * Math.abs(less));
        }
      }
    }
  }

  private void add(Layout layout, double costSoFar) {
    List<Instance> instances = firstInstances(layout);
    int last = layout.steps().size() - 1;
    Optional<WidthRule> rule = width(layout, instances, last);
    if (rule.isPresent()) {
      // A step that stops in the middle of a run of equally wide lines is seldom right.
      double penalty =
          IntStream.range(0, probes.size())
                  .allMatch(i -> continuesAlike(layout, probes.get(i), instances.get(i)))
              ? 1
              : 0;
      // Where two counts are always equal, the first counts a grid's rows and the last counts
      // edges.
      Variable rows = layout.steps().get(last).rows();
      boolean records =
          rule.get().listStart() == WidthRule.NO_LIST
              && Widths.lines(last, instances).allMatch(line -> line.width() > 1);
      penalty += rows == null ? 0 : (records ? -0.001 : 0.001) * rows.column();
      guesses.add(new Guess(layout, costSoFar + 1 + penalty, made++));
    }
  }

  private static boolean continuesAlike(Layout layout, Text text, Instance first) {
    List<Line> lines = layout.lines(text);
    int next = first.lineCount() + (layout.counted() ? 1 : 0);
    return next < lines.size() && lines.get(next).width() == lines.get(next - 1).width();
  }

  /** Each probe's first instance; none unless the layout fits the start of all. */
  private List<Instance> firstInstances(Layout layout) {
    List<Instance> instances = new ArrayList<>();
    for (Text text : probes) {
      List<Line> lines = layout.lines(text);
      boolean opens =
          !lines.isEmpty()
              && (!layout.counted()
                  || (lines.get(0).width() == 1 && lines.get(0).first().value() > 0));
      Instance first = opens ? layout.instanceAt(text, layout.counted() ? 1 : 0) : null;
      if (first == null) {
        return List.of();
      }
      instances.add(first);
    }
    return instances;
  }

  /** Adds the format, with its widths, to the list if it reads every sample, and says whether. */
  private boolean complete(SampleFormat format, List<SampleFormat> found) {
    List<Instance> instances = new ArrayList<>();
    for (Text text : samples) {
      List<Instance> own = format.split(text);
      if (own.isEmpty()) {
        return false;
      }
      instances.addAll(own);
    }
    List<WidthRule> widths = new ArrayList<>();
    for (int step = 0; step < format.layout().steps().size(); step++) {
      Optional<WidthRule> rule = width(format.layout(), instances, step);
      if (rule.isEmpty()) {
        return false;
      }
      widths.add(rule.get());
    }
    Layout measured =
        new SampleFormat(format.layout(), format.repeated(), format.closing(), widths)
            .measured(instances);
    return found.add(new SampleFormat(measured, format.repeated(), format.closing(), widths));
  }

  private Optional<WidthRule> width(Layout layout, List<Instance> instances, int step) {
    List<WidthRule.Row> rows = WidthRule.rows(instances, step);
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    List<Variable> variables = variables(instances, step);
    // A free width would explain anything, so it is kept for words and for a line of its own.
    boolean alone =
        layout.steps().get(step).rows() == null
            && instances.size() <= samples.size()
            && variables.stream()
                .noneMatch(
                    count ->
                        determines(
                            rows, row -> row.instance().value(count), row -> row.line().width()));
    return WidthRule.learn(rows, variables)
        .or(
            () ->
                alone || holdsSentences(instances, step)
                    ? Optional.of(WidthRule.free())
                    : Optional.empty());
  }

  private static boolean holdsSentences(List<Instance> instances, int step) {
    return Widths.lines(step, instances)
        .allMatch(line -> line.width() > 0 && line.tokens().stream().noneMatch(Token::isNumber));
  }

  /** The numbers before a step that could count something in every instance. */
  private static List<Variable> variables(List<Instance> instances, int step) {
    return instances.get(0).variables(step).stream()
        .filter(count -> instances.stream().allMatch(one -> one.value(count) >= 0))
        .toList();
  }
}
