package judge.engine.spec.infer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the layouts that account for every line of some inputs, by trying the most natural ones
 * first.
 */
final class LayoutSearch {
  /** What holds the steps: nothing, a count of tests, a closing line, or the end of the file. */
  enum Frame {
    NONE,
    COUNT,
    CLOSING_LINE,
    END
  }

  /**
   * @param cost lower for a likelier one
   */
  record Layout(Frame frame, List<Step> steps, double cost) {}

  private static final int MAX_STEPS = 12;
  private static final int MAX_TRIED = 1500;
  private static final int MAX_PROBES = 24;
  private static final int MAX_COUNTING_VALUES = 12;
  // In lines looked at, so that a large input gets the same guesses on any machine.
  private static final long MAX_WORK = 20_000_000;

  private final List<InputText> samples;
  // A few of the samples, on which wrong guesses are dropped cheaply.
  private final List<InputText> probes;
  private final Queue<Layout> guesses =
      new PriorityQueue<>(Comparator.comparingDouble(Layout::cost));
  private final List<Layout> found = new ArrayList<>();
  private long work;

  private LayoutSearch(List<InputText> samples) {
    this.samples = samples;
    int count = Math.min(MAX_PROBES, samples.size());
    probes =
        IntStream.range(0, count).mapToObj(i -> samples.get(i * samples.size() / count)).toList();
  }

  /** The likeliest first, down to those that cost a margin more than the best. */
  static List<Layout> of(List<InputText> samples, double margin) {
    List<Layout> found = met(samples, margin, MAX_TRIED);
    return found.stream().filter(layout -> layout.cost <= found.get(0).cost + margin).toList();
  }

  /** Also the less likely layouts that were met on the way to those within the margin. */
  static List<Layout> met(List<InputText> samples, double margin, int mostTried) {
    if (samples.isEmpty() || samples.stream().anyMatch(text -> text.filled.isEmpty())) {
      return List.of();
    }
    LayoutSearch search = new LayoutSearch(samples);
    search.guesses.add(new Layout(Frame.NONE, List.of(), 0));
    if (samples.stream()
        .allMatch(
            text -> text.filled.get(0).width() == 1 && text.filled.get(0).first().value() > 0)) {
      search.guesses.add(
          new Layout(
              Frame.COUNT,
              List.of(),
              samples.stream().anyMatch(text -> text.filled.get(0).first().value() > 1)
                  ? 1.2
                  : 1.6));
    }
    double best = Double.POSITIVE_INFINITY;
    for (int tried = 0;
        tried < mostTried
            && search.work < MAX_WORK
            && !search.guesses.isEmpty()
            && search.guesses.element().cost <= best + margin;
        tried++) {
      search.follow(search.guesses.remove());
      best = search.found.stream().mapToDouble(Layout::cost).min().orElse(best);
    }
    return search.found.stream().sorted(Comparator.comparingDouble(Layout::cost)).toList();
  }

  private void follow(Layout guess) {
    if (!guess.steps.isEmpty()) {
      List<Layout> framed =
          guess.frame == Frame.COUNT
              ? List.of(guess)
              : List.of(
                  guess,
                  new Layout(
                      Frame.CLOSING_LINE,
                      guess.steps,
                      guess.cost
                          + (guess.steps.stream()
                                  .allMatch(
                                      step ->
                                          step.rows() == null && step.form() == Step.Form.FIELDS)
                              ? 2.6
                              : 0.9)),
                  new Layout(Frame.END, guess.steps, guess.cost + 5));
      // Almost any text is some run of tests, so that reading is the last resort.
      framed.stream()
          .filter(
              layout ->
                  samples.stream().allMatch(text -> lines(layout, text) != null)
                      && (layout.frame != Frame.END || !firstLineGivesLength()))
          .findFirst()
          .ifPresent(found::add);
    }
    List<List<Long>> values = new ArrayList<>();
    List<Integer> starts = new ArrayList<>();
    for (InputText text : probes) {
      values.add(new ArrayList<>());
      int at = guess.frame == Frame.COUNT ? 1 : 0;
      for (Step step : guess.steps) {
        at = take(step, text, at, values.get(starts.size()));
      }
      starts.add(at);
    }
    for (Step step : guess.steps.size() < MAX_STEPS ? nextSteps(values, starts) : List.<Step>of()) {
      Set<Integer> widths = new HashSet<>();
      boolean fits =
          IntStream.range(0, probes.size())
              .allMatch(
                  i -> {
                    int end =
                        take(step, probes.get(i), starts.get(i), new ArrayList<>(values.get(i)));
                    probes
                        .get(i)
                        .filled
                        .subList(starts.get(i), Math.max(end, starts.get(i)))
                        .stream()
                        .limit(MAX_TRIED)
                        .forEach(line -> widths.add(line.width()));
                    return end >= 0;
                  });
      if (fits
          && (!widths.isEmpty() || step.form() == Step.Form.LIST)
          && (widths.size() > 1
              || step.form().compareTo(Step.Form.TAGGED) < 0
              || widths.iterator().next() > Step.MAX_FIELDS)) {
        guesses.add(
            new Layout(
                guess.frame,
                Stream.concat(guess.steps.stream(), Stream.of(step)).toList(),
                guess.cost + cost(step, guess.steps, widths)));
      }
    }
  }

  private int take(Step step, InputText text, int from, List<Long> values) {
    int end = from < 0 ? -1 : step.take(text.filled, from, values);
    work += Math.max(1, end - from);
    return end;
  }

  private List<Step> nextSteps(List<List<Long>> values, List<Integer> starts) {
    List<Step.@Nullable Size> sizes = new ArrayList<>();
    int known = Math.min(MAX_COUNTING_VALUES, values.get(0).size());
    for (int value = 0; value < known; value++) {
      sizes.addAll(
          List.of(
              new Step.Size(value, 1, -1, 0),
              new Step.Size(value, 1, -1, -1),
              new Step.Size(value, 1, -1, 1),
              new Step.Size(value, 2, -1, 0),
              new Step.Size(value, 3, -1, 0),
              new Step.Size(value, 1, value, 0),
              new Step.Size(value, 1, Math.min(value + 1, known - 1), 0)));
    }
    Set<Integer> widths =
        IntStream.range(0, probes.size())
            .filter(i -> starts.get(i) < probes.get(i).filled.size())
            .mapToObj(i -> probes.get(i).filled.get(starts.get(i)).width())
            .collect(Collectors.toSet());
    List<Step.Size> lengths =
        sizes.stream()
            .filter(Objects::nonNull)
            .distinct()
            .filter(
                size ->
                    values.stream()
                        .allMatch(own -> size.of(own) == 0 || widths.contains((int) size.of(own))))
            .toList();
    sizes.add(null);
    List<Step> steps = new ArrayList<>();
    for (Step.Size rows : new LinkedHashSet<>(sizes)) {
      widths.stream()
          .filter(width -> width <= Step.MAX_FIELDS)
          .forEach(width -> steps.add(new Step(rows, Step.Form.FIELDS, width, null)));
      lengths.forEach(length -> steps.add(new Step(rows, Step.Form.LIST, 0, length)));
      for (int fields = 1; fields <= 3; fields++) {
        steps.add(new Step(rows, Step.Form.OWN_LIST, fields, null));
        steps.addAll(
            rows == null
                ? List.of()
                : List.of(new Step(rows, Step.Form.OWN_LIST_BELOW, fields, null)));
      }
      steps.add(new Step(rows, Step.Form.FREE, 0, null));
      steps.addAll(rows == null ? List.of() : List.of(new Step(rows, Step.Form.TAGGED, 0, null)));
    }
    return steps;
  }

  private static double cost(Step step, List<Step> before, Set<Integer> widths) {
    // So narrow a line equals some count only by chance, unless its width varies.
    boolean narrow = widths.size() <= 1 && widths.stream().allMatch(width -> width <= 3);
    double cost =
        1
            + switch (step.form()) {
              case FIELDS -> 0.1 * step.fields();
              case LIST ->
                  0.15
                      + requireNonNull(step.length()).oddness()
                      + (widths.isEmpty() ? 1 : narrow && step.rows() != null ? 0.5 : 0);
              case OWN_LIST -> 0.2 + 0.1 * step.fields() + (narrow ? 0.5 : 0);
              case OWN_LIST_BELOW -> 1.5;
              case TAGGED -> 1.2;
              case FREE -> 3;
            };
    Step.Size rows = step.rows();
    if (rows != null) {
      // In "n m" it is m that counts edges, and n that counts a grid's rows.
      cost += 0.05 + rows.oddness() + (step.fields() > 1 ? -0.001 : 0.001) * rows.value();
      cost +=
          before.stream()
                  .anyMatch(other -> other.rows() != null && other.rows().value() >= rows.value())
              ? 0.02
              : 0;
      cost += step.length() != null && step.length().value() == rows.value() ? 0.02 : 0;
    }
    return cost + (step.length() == null ? 0 : 0.001 * step.length().value());
  }

  /**
   * The lines that each step takes, over all the text's tests; null unless the layout accounts for
   * every line.
   */
  @Nullable List<List<InputText.Line>> lines(Layout layout, InputText text) {
    List<InputText.Line> all = text.filled;
    int end = all.size() - (layout.frame == Frame.CLOSING_LINE ? 1 : 0);
    if (layout.frame == Frame.CLOSING_LINE
        && (end == 0
            || !closingLine(text).equals(closingLine(samples.get(0)))
            || !closingLine(text).matches("(0|-1)( (0|-1))*|[A-Za-z#*.]+"))) {
      return null;
    }
    List<List<InputText.Line>> taken =
        Stream.<List<InputText.Line>>generate(ArrayList::new).limit(layout.steps.size()).toList();
    int at = layout.frame == Frame.COUNT ? 1 : 0;
    long tests = 0;
    for (int before = -1;
        at < end && before < at && (tests == 0 || layout.frame != Frame.NONE);
        tests++) {
      before = at;
      List<Long> values = new ArrayList<>();
      for (int i = 0; i < layout.steps.size(); i++) {
        int next = take(layout.steps.get(i), text, at, values);
        if (next < 0) {
          return null;
        }
        taken.get(i).addAll(all.subList(at, next));
        at = next;
      }
    }
    return at == end && (layout.frame != Frame.COUNT || tests == all.get(0).first().value())
        ? taken
        : null;
  }

  static List<List<InputText.Line>> linesOfSteps(Layout layout, InputText text) {
    return requireNonNull(new LayoutSearch(List.of(text)).lines(layout, text));
  }

  static String closingLine(InputText text) {
    return text.of(text.filled.get(text.filled.size() - 1)).strip();
  }

  /** Whether a number counts the lines in some way that no layout knows. */
  private boolean firstLineGivesLength() {
    Map<String, Set<Integer>> lengths =
        samples.stream()
            .collect(
                Collectors.groupingBy(
                    text -> text.of(text.filled.get(0)),
                    Collectors.mapping(text -> text.filled.size(), Collectors.toSet())));
    return lengths.size() < samples.size() / 2
        && lengths.values().stream().allMatch(seen -> seen.size() == 1)
        && Set.copyOf(lengths.values()).size() > 1;
  }
}
